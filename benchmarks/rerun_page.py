"""The usual way to step in Streamlit, to time the player against: a button, a rerun and a chart."""

import plotly.graph_objects as go
import streamlit as st

NODES = 12  # about as many as the FP-tree that the player shows

if st.button("Next"):
    st.session_state["step"] = st.session_state.get("step", 0) + 1
step = st.session_state.get("step", 0)

nodes = range(1, NODES + 1)  # of a binary tree, in which the parent of n is n // 2
x = {node: (node + 0.5) / 2 ** (node.bit_length() - 1) for node in nodes}
y = {node: -node.bit_length() for node in nodes}
edges = go.Scatter(
    x=[end for node in nodes[1:] for end in (x[node], x[node // 2], None)],
    y=[end for node in nodes[1:] for end in (y[node], y[node // 2], None)],
    mode="lines",
)
labels = go.Scatter(
    x=list(x.values()),
    y=list(y.values()),
    text=[f"item {node}" for node in nodes],
    mode="markers+text",
    marker={"size": 30, "color": ["blue" if n == step % NODES else "silver" for n in nodes]},
)
st.plotly_chart(go.Figure([edges, labels], {"title": f"Step {step}"}), key="tree")
