from playwright.sync_api import expect

from tests.support.pages import axe_violations


def test_axe_finds_nothing_on_any_page_that_the_navigation_lists(new_page, site):
    page = new_page(size=(1280, 800))
    page.goto(f"{site.url}/")
    links = page.get_by_role("navigation").get_by_role("link")
    addresses = links.evaluate_all("(links) => links.map((link) => link.href)")
    assert {"Classic", "Simon", "Scores"} <= set(links.all_text_contents())
    names = set()
    for address in addresses:
        page.goto(address)
        expect(page.locator("html")).to_have_attribute("data-font", "")
        for width, height in [(1280, 800), (320, 568)]:
            page.set_viewport_size({"width": width, "height": height})
            assert axe_violations(page) == [], f"{address} at {width}×{height}"
        names |= {page.title(), page.locator("meta[name=description]").get_attribute("content")}
    assert len(names) == 2 * len(addresses), "Two pages share a title or a description"
