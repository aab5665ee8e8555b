"""Painting a map and drawing a table in the workshop, by mouse, finger and keyboard."""

import tomllib
from itertools import count

import pytest
from browser.serving import serving
from playwright.sync_api import expect

CELLAR = '''game = "sewerscum"
title = "Cellar"
# The author's own spacing.
map = """
  # # # # # # # # # #
  # . . . . . . . . #
  # . . . . . . . . #

  # . . . . . . . . #
  # . . . . . . . . #
  # . . . . . . . . #
  # # # # # # # # # #
"""

[[sides]]
name = "Goblins"
figures = [{ fighter = "watchman", at = [1, 1], facing = "e" }]

[[sides]]
name = "Rats"
figures = [{ fighter = "giant_rat", at = [3, 1], facing = "w" }]
'''
FIELD = """game = "doubletime"
title = "Field"
table = [72, 48]

[[sides]]
army = "guard"
zone = [0, 36, 72, 48]
units = [{ unit = "rifle_section" }]

[[sides]]
army = "wrack"
zone = [0, 0, 72, 12]
units = [{ unit = "mudlings" }]
"""
NUMBERS = count()


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    with serving("--workshop", folder) as address:
        yield folder, address


class Designer:
    """Points are in squares or inches. A square is aimed at by its middle."""

    def __init__(self, page, path):
        self.page, self.path = page, path
        self.board = page.locator(".viewport")
        self.aside = page.get_by_role("complementary", name="Selected")
        self.marks = page.locator("[data-mistake]")

    def pixel(self, x, y):
        is_map, width = self.page.locator(".drawing-marks").last.evaluate(
            "marks => [!document.querySelector('.fixtures'), marks.viewBox.baseVal.width]"
        )
        box = self.page.locator(".world").bounding_box()
        scale, inset = (box["width"] / width, 0.5) if is_map else (100 * box["width"] / width, 0)
        return box["x"] + (x + inset) * scale, box["y"] + (y + inset) * scale

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def click(self, *points):
        for point in points:
            self.page.mouse.click(*self.pixel(*point))

    def drag(self, start, *points):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        for point in points:
            self.page.mouse.move(*self.pixel(*point))
        self.page.mouse.up()

    def swipe(self, *fingers):
        """Each finger goes from one point to another."""
        session = self.page.context.new_cdp_session(self.page)
        paths = [[self.pixel(*point) for point in finger] for finger in fingers]
        for kind, step in (("touchStart", 0), ("touchMove", 1)):
            points = [{"x": path[step][0], "y": path[step][1]} for path in paths]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keys(self, keys):
        self.board.focus()
        for key in keys.split():
            self.page.keyboard.press(f"Arrow{key}" if key in ("Right", "Down") else key)

    def text(self):
        expect(self.page.get_by_label("Saving")).to_have_text("Saved")
        return self.path.read_text()

    def file(self):
        return tomllib.loads(self.text())

    def rows(self):
        return self.file()["map"].replace(" ", "").split()


@pytest.fixture
def draw(visit, shop):
    def open_file(text, **options):
        folder, address = shop
        (path := folder / f"file-{next(NUMBERS)}.toml").write_text(text)
        page = visit(address, **options).page
        page.goto(f"{address}/#/workshop/{path.name}")
        page.locator(".drawing .stage").wait_for()
        return Designer(page, path)

    return open_file


def test_each_tool_paints_as_one_step_of_undo_and_keeps_the_spacing(draw):
    me = draw(CELLAR)
    me.press("Sludge")
    me.drag((1, 3), (1, 5), (3, 5))
    assert me.text() == CELLAR.replace(
        "\n\n  # . . . . . . . . #\n  # . . . . . . . . #\n  # . . .",
        "\n\n  # ~ . . . . . . . #\n  # ~ . . . . . . . #\n  # ~ ~ ~",
    )
    me.press("Undo")
    assert me.text() == CELLAR

    me.press("Room")
    me.drag((5, 2), (9, 6))
    me.press("Low ground", "Fill")
    me.click((7, 4))
    me.press("Low obstacle", "Line")
    me.drag((5, 1), (8, 1))
    me.press("Channel", "Rectangle")
    me.drag((3, 5), (1, 4))
    assert me.rows()[1:6] == ["#....oooo#", "#....#####", "#....#,,,#", "#%%%.#,,,#", "#%%%.#,,,#"]


def test_a_lever_keeps_track_of_what_it_opens(draw):
    me = draw(CELLAR)
    me.press("Shut door")
    me.click((6, 3), (6, 5))
    me.press("Lever")
    me.click((2, 4))
    expect(me.marks).to_have_attribute("data-mistake", "2,4")
    me.click((6, 3), (6, 5))
    me.aside.get_by_label("Name").fill("Crank")
    assert me.file()["features"] == [{"at": [2, 4], "opens": [[6, 3], [6, 5]], "name": "Crank"}]
    expect(me.marks).to_have_count(0)

    me.press("Select")
    me.drag((6, 3), (7, 2))
    me.press("Floor")
    me.click((6, 5))
    me.press("Add at the left", "Add at the top", "Cut from the right")
    file = me.file()
    assert file["features"] == [{"at": [3, 5], "opens": [[8, 3]], "name": "Crank"}]
    assert [side["figures"][0]["at"] for side in file["sides"]] == [[2, 2], [4, 2]]
    assert "\n  # # . . . . . . + .\n\n  # # . . . . . . . .\n  # # . ! " in file["map"]
    me.click((3, 5))
    assert "features" not in me.file()


def test_figures_are_placed_moved_turned_and_removed(draw):
    me = draw(CELLAR)
    me.press("Figure", "Rats", "Jackal")
    me.drag((6, 4), (4, 2))
    assert me.file()["sides"][1]["figures"][1] == {
        "fighter": "jackal",
        "at": [6, 4],
        "facing": "nw",
    }
    me.drag((6, 4), (9, 4))
    expect(me.marks).to_have_attribute("data-mistake", "9,4")
    expect(me.aside).to_contain_text("inside a wall")
    me.drag((9, 4), (8, 4))
    me.press("Face S")
    me.click((3, 1))
    me.press("Remove")
    assert me.file()["sides"][1]["figures"] == [{"fighter": "jackal", "at": [8, 4], "facing": "s"}]


def test_a_map_is_painted_by_keyboard_and_by_touch(draw):
    me = draw(CELLAR, has_touch=True)
    me.keys("Right Down Space Down Space e l Right Right Down Space Right Right Space")
    assert me.file()["sides"][0]["figures"][0] == {
        "fighter": "watchman",
        "at": [1, 2],
        "facing": "se",
    }
    assert me.rows()[3] == "#..###...#"
    me.swipe([(2, 5), (7, 5)])
    me.page.touchscreen.tap(*me.pixel(8, 1))
    assert (me.rows()[1], me.rows()[5]) == ("#.......##", "#.######.#")

    before, width = me.text(), me.page.locator(".world").bounding_box()["width"]
    me.swipe([(4, 2), (3, 2)], [(6, 2), (7, 2)])
    expect(me.page.locator(".world")).not_to_have_css("width", f"{width:g}px")
    assert me.text() == before


def test_a_map_grows_to_the_limit_and_no_further(draw):
    me = draw(CELLAR)
    me.aside.get_by_label("Squares at a time").fill("500")
    me.press("Add at the right", "Add at the top")
    expect(me.aside.get_by_label("Add at the left")).to_be_disabled()
    me.press("Floor")
    me.click((100, 20))
    rows = me.rows()
    assert (len(rows), {len(row) for row in rows}, rows[20].index(".")) == (128, {128}, 100)
    assert me.file()["sides"][0]["figures"][0]["at"] == [1, 122]


def test_a_half_written_map_is_shown_and_mended(draw):
    me = draw(
        'game = "sewerscum"\nmap = "#####\\n#.?.#\\n#..\\n#####"\nrules = 3\n'
        'features = [7, { at = "x" }, { at = [1, 1], opens = 2 }]\n'
        "sides = [{ figures = [4, { at = [1e99, -5], fighter = [], facing = 2 }] }]\n"
    )
    me.press("Make up the short rows with wall", "Floor")
    me.click((2, 1))
    me.press("Figure", "Side 2", "Jackal")
    me.click((3, 1))
    assert me.rows() == ["#####", "#...#", "#..##", "#####"]
    assert me.file()["sides"][1]["figures"][0]["at"] == [3, 1]

    me = draw(CELLAR.replace("# . . . . . . . . #", "# . . . . ? . . . #", 1))
    expect(me.marks).to_have_attribute("data-mistake", "5,1")
    me = draw('game = "sewerscum"\nmap = 5\n')
    me.press("Start a map")
    assert len(me.rows()) == 14


def test_terrain_is_drawn_moved_reshaped_and_removed(draw):
    me = draw(FIELD)
    me.press("Wood")
    me.drag((10.2, 19.8), (20.3, 28.1))
    me.press("Polygon", "Rock", "½″")
    me.click((40, 20), (48.4, 22), (44, 30), (40, 20))
    wood, rock = me.file()["terrain"]
    assert wood == {
        "name": "Wood",
        "look": "wood",
        "cover": "bad",
        "blocks_sight": True,
        "outline": [[10, 20], [20, 20], [20, 28], [10, 28]],
    }
    assert rock["impassable"]
    assert rock["outline"] == [[40, 20], [48.5, 22], [44, 30]]

    me.press("Select")
    me.drag((15, 24), (20, 22))
    me.drag((20, 18), (20, 14))
    assert me.file()["terrain"][0]["outline"] == [[15, 18], [20, 14], [25, 18], [25, 26], [15, 26]]
    me.drag((20, 14), (20, 32))
    expect(me.marks).to_have_attribute("data-mistake", "Wood")
    me.press("Remove this corner")
    me.aside.get_by_label("Name").fill("Copse")
    me.click((44, 24))
    me.press("Remove")
    [copse] = me.file()["terrain"]
    assert (copse["name"], len(copse["outline"])) == ("Copse", 4)
    expect(me.marks).to_have_count(0)


def test_a_table_is_laid_out_by_keyboard_and_by_touch(draw):
    me = draw(FIELD, has_touch=True)
    me.aside.get_by_label("Width").fill("80")
    me.aside.get_by_label("Width").press("Enter")
    me.press("desert")
    me.keys("o Enter v Space Right Down Space")
    me.press("Zone 2")
    me.swipe([(4, 2), (60, 40)])
    expect(me.aside).to_contain_text("zones overlap")
    me.press("Select")
    me.swipe([(60, 40), (50, 10)])
    expect(me.marks).to_have_count(0)
    file = me.file()
    assert (file["table"], file["ground"]) == ([80, 48], "desert")
    assert file["objectives"] == [{"name": "Objective", "at": [41, 25]}]
    assert file["sides"][1]["zone"] == [4, 2, 50, 10]


def test_a_half_written_table_is_shown_and_mended(draw):
    me = draw(
        'game = "doubletime"\ntable = "big"\nground = []\nsides = 1\n'
        "objectives = [1, { at = [2] }]\n"
        'terrain = [3, { look = "bog", outline = [[1, 1], "x"] },'
        " { outline = [[-9, 1e99], [5, 5]] },"
        ' { look = "field", outline = [[9, 9], [9, 9], [9, 9]] }]\n'
    )
    for mistake in me.aside.get_by_role("listitem").all():
        mistake.click()
    me.press("Zone 1")
    me.drag((0, 40), (72, 48))
    assert me.file()["sides"] == [{"zone": [0, 40, 72, 48]}, {}]


def test_strokes_made_while_the_server_lags_are_sent_together(draw):
    me, held = draw(CELLAR), []
    me.page.route("**/changes", lambda route: held.append(route) if not held else route.continue_())
    sent = []
    me.page.on("request", lambda request: request.url.endswith("/changes") and sent.append(request))
    me.press("Sludge")
    me.click(*((x, y) for x in range(1, 9) for y in (4, 5)))
    held[0].continue_()
    assert me.rows()[4:6] == ["#~~~~~~~~#"] * 2
    assert len(sent) == 6
