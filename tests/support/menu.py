"""The menu, as a player uses it on any screen."""

import re


def open_menu(page):
    page.get_by_role("button", name=re.compile("^(Menu|Settings)$")).click()


def toggle_setting(page, name):
    open_menu(page)
    page.get_by_role("switch", name=name).click()
    page.keyboard.press("Escape")
    page.wait_for_selector("#menu", state="detached")
