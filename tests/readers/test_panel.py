"""The sidebar's account of a reading."""

from streamlit.testing.v1 import AppTest


def page(text):
    import streamlit as st

    from mining import AmbiguousInputError, MiningError
    from mining.readers import read
    from stepmine.ui.reading import ask_reading, rescue_reading, show_reading

    options = st.session_state.setdefault("options", {})
    try:
        wanted = show_reading(read("baskets", text, options=options), options, "shop")
    except AmbiguousInputError as error:
        answer = ask_reading(error, "shop")
        wanted = options | {error.option: answer} if answer else options
    except MiningError:
        wanted = rescue_reading("baskets", options, "shop")
    if wanted != options:
        st.session_state.options = wanted
        st.rerun()


def opened(text):
    return AppTest.from_function(page, args=(text,), default_timeout=30).run()


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def test_a_choice_is_changed_on_the_spot_and_undone():
    app = opened("member,date,item\n1,2024-01-01,a\n1,2024-01-02,b")
    assert app.text[0].value == "2 baskets, 2 items, read as one item per row."
    labelled(app.selectbox, "Time column").select("none").run()
    assert app.text[0].value.startswith("1 basket, 2 items")
    labelled(app.button, "Undo my choices").click().run()
    assert app.text[0].value.startswith("2 baskets")


def test_a_bad_trimming_value_can_be_mended():
    app = opened("a,b\nb,c\nc")
    labelled(app.text_input, "First N records").input("lots").run()
    labelled(app.text_input, "First N records").input("2").run()
    assert app.text[0].value.startswith("2 baskets")


def test_both_readings_are_shown_and_one_is_picked():
    app = opened("T1 ACD\nT2 BC")
    assert [frame.value["Items"][0] for frame in app.dataframe] == ["{A, C, D}", "{ACD}"]
    app.button[0].click().run()
    assert app.text[0].value.startswith("2 baskets, 4 items")


def test_the_users_text_never_goes_through_markdown():
    app = opened("![a](b),![A](b)\n![a](b)")
    assert "![a](b)" in app.text[1].value
    assert not any("![" in shown.value for shown in [*app.markdown, *app.caption, *app.info])
