"""The Compare page in a real browser."""

from playwright.sync_api import expect

from tests.browser.driving import paste

UNSAFE = "<img src=x onerror=alert(1)>"


def test_two_tie_orders_on_pasted_data(page, server):
    page.goto(f"{server.url}/compare")
    expect(page.get_by_text("Both find the same 17 itemsets.")).to_be_visible()
    paste(page, f"{UNSAFE}, tea\ntea, {UNSAFE}\ntea, jam\n{UNSAFE}, lime")
    page.get_by_role("combobox", name="Lesson").click()
    page.get_by_role("option", name="FP-growth").click()
    second = page.get_by_role("textbox", name="Second tie order")
    second.fill(f"tea, {UNSAFE}")
    second.press("Enter")
    expect(page.get_by_test_id("work")).to_contain_text("Tie order: tea, <img src=x")
    expect(page.get_by_text("The trees differ.")).to_be_visible()
    expect(page.get_by_role("img", name="Tie order: name (3 nodes)")).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_contain_text("Minimum count")
