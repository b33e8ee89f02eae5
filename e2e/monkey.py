"""A seeded monkey. After each action it looks for a fault, a dead end, a leak or lost work."""

import random
import re
from collections import Counter

from game.features.play.names import shortened
from game.match.match import Match
from game.rules.endings import as_written, in_one_style
from game.storage.games import GAME
from game.storage.homework import HOMEWORK_SAVE
from game.storage.old_games import KEPT, PLAYED
from tests.support import classes, players
from tests.support.sim import as_read

SIZES = [(1024, 768), (768, 1024), (390, 844), (844, 390)]
TEXTS = ["", " ", "0", "7", "12", "-1", "Sam", "مرحبا 🦄", "<script type=py>1/0</script>", "x" * 90]
PASTES = [players.WORDS, "2+2? {=4 ~5}\n\nbroken {", "beginning,ending 1\nwhy do owls,hoot", "{"]
PASTES += ["Ada Byron\nKhan, Sam\nAda Byron", classes.CANVAS]
SECRET_FIELDS = ("ending", "board", "tidied")
SECRET = re.compile("secret[0-9a-f]+z")
MASTERS_SCENES = ("select", "collect", "review", "tidy")
PIN = "2468"
KEYS = ["PageDown"] * 6 + ["PageUp", "Space", "1", "2", "3", "b"]  # a clicker's and a keyboard's
MASKED_FIELD = re.compile("<input [^>]*>")
ANSWER = re.compile('class="(answer|why|tally)')
TEACHERS_WORK = re.compile("(?:class|homework|lesson|answers):.*|(?:deck|bin):(own-.*)")
STRAY = 2  # actions, on average, that it takes outside its area

# Rare, or the monkey would never get far.
WEIGHTS = dict.fromkeys(("pause", "stop", "skip", "undo", "sit_out", "set_pin", "forgot"), 0.12)
WEIGHTS |= dict.fromkeys(("piece", "hide", "next_class", "discard", "copy", "no_clock"), 0.1)
WEIGHTS |= {"browse": 20}

LOOK = """async () => {
    const reply = request => new Promise(done => (request.onsuccess = () => done(request.result)));
    const documents = await Promise.all((await indexedDB.databases()).map(async ({name}) => {
        const database = await reply(indexedDB.open(name));
        const {length, 0: store} = database.objectStoreNames;
        const keys = length && database.transaction(store).objectStore(store).getAllKeys();
        database.close();
        return keys ? reply(keys) : [];
    }));
    const usable = selector => [...document.querySelectorAll(selector)]
        .filter(it => it.checkVisibility() && !it.readOnly);
    const texts = selector => [...document.querySelectorAll(selector)].map(it => it.textContent);
    window.known ??= {};
    window.tapped ??= [];
    const ticks = "[type=radio], [type=checkbox]";
    window.controls = usable(`button[data-do], a[href^='#'], summary, ${ticks}`);
    window.fields = usable(`select, textarea, input:not(${ticks}, [type=file])`);
    const saves = Object.entries(localStorage).filter(([key]) => key.includes("/ game:"));
    return {
        route: location.hash.slice(1),
        key: document.getElementById("screen").dataset.key,
        scene: document.querySelector(".play, .projector")?.classList[1],
        projected: Boolean(document.querySelector(".projector")),
        html: document.getElementById("top").outerHTML + document.querySelector("main").outerHTML
            + document.getElementById("announcer").outerHTML + document.title,
        controls: controls.map(it => [
            it.dataset.do ?? it.hash ?? "option",
            it.matches(".main, [data-do=guess], [name=selected], [name=table]"),
        ]),
        fields: fields.map(it => [it.name, it.tagName === "SELECT" ? it.length : 0]),
        // Only the saves that changed come back, to keep a long run quick.
        saves: saves.map(([key, text]) => [key, known[key] === text ? null : (known[key] = text)]),
        homework: Object.entries(localStorage).filter(([key]) => key.includes("/ homework-save:")),
        documents: documents.flat(),
        tapped: tapped.splice(0).filter(Boolean),
        endings: texts(".ending"),
        prompted: texts("h1 .name"),
        links: texts(".copyable").filter(text => text.startsWith("http")),
        damaged: Object.keys(localStorage).filter(key => key.includes("damaged")),
    };
}"""

AIM = """place => {
    // A person would take longer between two taps than the monkey cares to wait.
    document.querySelectorAll(".shield").forEach(it => it.remove());
    onpointerdown = ({target}) => tapped.push(target.closest("[data-do]")?.dataset.do);
    controls[place].scrollIntoView({block: "center"});
    const {x, y, width, height} = controls[place].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""

NOTE_CLICKS = """() => {
    onclick = ({target}) => tapped.push(target.closest("[data-do]")?.dataset.do);
}"""


def turns(save):
    """Without the moves that coming straight back, or playing on, takes out of the record."""
    taken_back = ("sit_out", "time_up", "join", "app_master")
    return [move for move in save.moves if move["do"] not in taken_back]


def sort_of(save):
    sorts = {"lesson": save.table, "deleted": save.deleted, "finished": save.finished}
    return next((sort for sort, applies in sorts.items() if applies), None)


def may_be_pruned(id, save, others, documents):
    """It is one too many of its sort, and a lesson's result outlasts it."""
    sort = sort_of(save)
    later = sum(sort_of(it) == sort and it.saved >= save.saved for it in others)
    return sort and later >= KEPT[sort] and (not save.table or PLAYED.key(id) in documents)


class Monkey:
    def __init__(self, tab, seed, reload_every):
        self.tab, self.page, self.rng = tab, tab.page, random.Random(seed)
        self.reload_share = 1 / reload_every
        self.saves, self.trail, self.seen = {}, [], Counter()
        self.homework, self.work = {}, set()
        self.link = ""
        self.writers = {}  # who typed each secret
        self.page.add_init_script("window.print = () => {}")
        tab.open()

    def run(self, actions, start):
        self.start = start
        self.tab.go(start.haunts[0])
        view = self.look("start")
        for _ in range(actions):
            action = self.act(view)
            try:
                view = self.look(action)
            except AssertionError as error:
                raise AssertionError(f"{error}\nafter: {self.trail[-12:]}") from error

    def act(self, view):
        rng, chance = self.rng, self.rng.random()
        if rng.random() < self.reload_share:
            self.tab.reload()
            return "reload"
        if chance < 0.015:
            width, height = rng.choice(SIZES)
            self.page.set_viewport_size({"width": width, "height": height})
            return "rotate"
        if chance < 0.025:
            return self.go_back()
        if chance < 0.03:
            self.tab.go(rng.choice(["/", "/", "/teacher", players.route_of(self.link) or "/"]))
            return "address"
        strayed = not re.search(self.start.area, view["name"])
        restless = len(self.start.haunts) > 1 and chance < 0.12
        if restless or (strayed and rng.random() < 1 / STRAY):
            self.tab.go(rng.choice(self.start.haunts))
            return "haunt"
        if view["projected"] and chance > 0.8:
            return self.press(rng.choice(KEYS))
        eager = any(name.startswith((*SECRET_FIELDS, "text", "pin")) for name, _ in view["fields"])
        if view["fields"] and chance < (0.5 if eager else 0.2):
            return self.type(view)
        return self.tap(view)

    def go_back(self):
        self.page.go_back()
        if not self.page.url.startswith(self.tab.url):
            self.page.go_forward()
        self.tab.ready()
        self.page.evaluate("new Promise(done => setTimeout(done))")
        return "back"

    def press(self, key):
        self.page.evaluate(NOTE_CLICKS)
        self.page.keyboard.press(key)
        return f"press {key}"

    def type(self, view):
        place = self.rng.randrange(len(view["fields"]))
        name, options = view["fields"][place]
        field = self.page.evaluate_handle("place => fields[place]", place).as_element()
        if options:
            field.select_option(index=self.rng.randrange(options))
        elif name.startswith(SECRET_FIELDS):
            secret = f"secret{self.rng.getrandbits(32):x}z"
            self.writers[secret] = view["prompted"]
            field.fill(secret)
        else:
            texts = {"text": PASTES, "pin": [PIN, PIN, "1"], "link": [self.link, self.link[:-9]]}
            usual = ["5", "6", "8"] * 9 if field.get_attribute("inputmode") else []
            field.fill(self.rng.choice(texts.get(name, TEXTS + usual)))
        return f"type {name}"

    def tap(self, view):
        def weight(name, main):
            leaves_a_game = name in ("#/", "#/teacher/play") and "/play" in view["route"]
            return 0.1 if leaves_a_game else WEIGHTS.get(name, 6 if main else 1)

        weights = [weight(*control) for control in view["controls"]]
        [place] = self.rng.choices(range(len(weights)), weights)
        x, y = self.page.evaluate(AIM, place)
        self.page.mouse.click(x, y, click_count=2 if self.rng.random() < 0.1 else 1)
        return "tap"

    def look(self, action):
        self.tab.settle()
        view = self.page.evaluate(LOOK)
        action = " ".join([action, *view["tapped"]])
        self.trail.append(f"{action} -> {view['scene'] or view['route'][:40]}")
        view["name"] = view["scene"] or re.split(r" \S*[\d:]", view["key"])[0]  # without ids
        self.seen[view["name"]] += 1
        assert not self.tab.problems, self.tab.problems
        assert view["key"] != "fault" and not view["damaged"], "a fault"
        assert any(name != "option" for name, _ in view["controls"]), "a dead end"
        self.link = next(iter(view["links"]), self.link)
        self.check_moves(view, action)
        self.check_homework(view, action)
        self.check_teachers_work(view, action)
        self.check_secrets(view)
        return view

    def check_moves(self, view, action):
        texts = {key.rpartition(":")[2]: text for key, text in view["saves"]}
        saves = {id: GAME.decode(text) if text else self.saves[id] for id, text in texts.items()}
        started = saves.keys() - self.saves.keys()
        for id, before in self.saves.items():
            if id not in saves:
                pruned = started and may_be_pruned(id, before, saves.values(), view["documents"])
                assert pruned or "answer" in action, f"a game was lost: {before}"
            elif "undo" not in action:
                earlier, now = turns(before), turns(saves[id])
                assert now[: len(earlier)] == earlier, "a move was lost"
        self.saves = saves

    def check_homework(self, view, action):
        saves = {key: HOMEWORK_SAVE.decode(text) for key, text in view["homework"]}
        for key, before in self.homework.items():
            if key not in saves:
                assert "answer" in action, "a pupil's homework was lost"
            else:
                now = [(it.card, it.right) for it in saves[key].answers[: len(before.answers)]]
                assert now == [(it.card, it.right) for it in before.answers], "an answer changed"
        self.homework = saves
        if view["scene"] == "homework-turn" and ANSWER.search(view["html"]):
            assert {"check", "explain"} & {it.step for it in saves.values()}, "an answer leaked"

    def check_teachers_work(self, view, action):
        """Only a question that she has answered deletes any of it for good."""
        found = filter(None, map(TEACHERS_WORK.fullmatch, view["documents"]))
        work = {it[1] or it[0] for it in found}  # a deck in the bin is the same deck
        assert work >= self.work or "answer" in action, f"lost {self.work - work}"
        self.work = work

    def check_secrets(self, view):
        save = self.saves.get(view["route"].partition("/play/")[2])
        record = save and save.record
        shown = set(SECRET.findall(view["html"]))
        if record is None:  # a report shows endings that were revealed, and may add them to cards
            assert not shown or not view["route"].startswith(("/query", "/inter")), "a leak"
        elif view["projected"] and record["game"] == "query":
            painted = set(SECRET.findall(MASKED_FIELD.sub("", view["html"])))
            self.check_query(Match.replay(record).state, view, painted)
        elif view["projected"]:
            turned = Match.replay(record).state.hand.turned
            assert turned or not ANSWER.search(view["html"]), "an answer leaked"
        elif record["game"] == "query":
            self.check_query(Match.replay(record).state, view, shown)
        elif "card-in-hand marked" in view["html"]:  # the app has judged this card already
            assert Match.replay(record).state.sheet[-1].tapped is not None, "an answer leaked"
            assert view["html"].count('class="answer') == 1, "an answer leaked"
        elif "Time is up," not in view["html"] and view["scene"] == "card-in-hand":
            turned = Match.replay(record).state.hand.turned
            assert turned == ('class="answer' in view["html"]), "an answer leaked"

    def check_query(self, state, view, shown):
        round = state.round
        if view["scene"] in MASTERS_SCENES:
            assert view["prompted"] == [shortened(state.players[state.master], state.players)]
            return
        if view["scene"] == "write":
            own = {it for it in shown if self.writers[it] == view["prompted"]}
            shown -= own - {it.text for it in round.written.values()}
        public = [it for it in (*state.revealed[-1:], round) if it and it.order]
        read_out = {it.ending_of(author).text for it in public for author in it.order}
        # A key that is pressed in a field adds to the secret in it.
        assert shown <= set(SECRET.findall(" ".join(read_out))), "an ending leaked"
        on_page = set(map(as_read, view["endings"])) - as_shown(read_out)
        assert not round or not on_page & as_shown(round.card.endings), "the card leaked"


def as_shown(endings):
    return {style(ending) for ending in endings for style in (in_one_style, as_written)}
