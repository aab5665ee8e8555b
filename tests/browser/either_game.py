"""The same few acts in each game, for testing what the two tables share."""

from browser.battle_player import General

PEOPLE = ["person", "person"]
BOTS = ["scripted", "scripted"]


class Fight:
    title = "Sewerscum"
    scenario = "sewerscum/mirror"
    setting, rule, value = "flank dice", "rules.flank_dice", "4"

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.settle = player.settle

    def open(self):
        self.player.start(self.scenario, seats=PEOPLE)
        self.settle()

    def board(self):
        return [(one.id, one.square, one.facing, one.wounds) for one in self.player.figures()]

    def move(self):
        """It rolls no dice."""
        self.player.click(self.player.reach("walk")[0])

    def roll_dice(self):
        rolls = self.player.log.locator("[data-kind=attacked]")
        self.player.play_until(lambda: rolls.count() > 0)

    def piece(self):
        """The pixel of a piece, and of a free place near it."""
        free = self.player.reach("walk")[0]
        return self.player.pixel(self.player.selected().square), self.player.pixel(free)


class Battle:
    title = "Double Time"
    scenario = "doubletime/first-blood"
    setting, rule, value = "base hit value", "rules.base_hit_value", "3"

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.general = General(player)
        self.settle = self.general.settle

    def open(self):
        self.general.open(self.scenario, PEOPLE)

    def board(self):
        read = "all => all.map(it => [+it.dataset.unit, it.dataset.centre, it.textContent])"
        return sorted(self.page.locator(".banner").evaluate_all(read))

    def draft(self):
        x, y = self.general.centre(self.page.locator(".banner.selected"))
        self.general.click([x, y - 2.5])
        self.general.ghosts.first.wait_for()

    def move(self):
        self.draft()
        self.general.press("Confirm")

    def roll_dice(self):
        while not self.player.log.locator("[data-kind=volley]").count():
            self.general.press("Let the bot finish")

    def piece(self):
        self.draft()
        x, y = self.general.centre(self.page.locator(".banner.selected"))
        ghosts = self.general.places(self.general.ghosts)
        self.page.keyboard.press("Escape")
        middle = [sum(axis) / len(ghosts) for axis in zip(*ghosts, strict=True)]
        at = [ghosts[0][0] + x - middle[0], ghosts[0][1] + y - middle[1]]
        return self.general.pixel(at), self.general.pixel([at[0], at[1] - 3])
