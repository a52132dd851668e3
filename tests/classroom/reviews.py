"""The review's screens with no browser and no server. A tab sends what its controls hold."""

import re
from html import unescape
from html.parser import HTMLParser
from itertools import count

from gumdrop.classroom.folder import Folder
from gumdrop.classroom.reports.groups import screen_of
from gumdrop.classroom.review.screens import Screens
from gumdrop.classroom.update import Update

_TABS = count()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.ids, self.text = [], [], [], ""
        self.controls, self.version, self.files = [], "", []
        self.feed(html)
        self.words = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.ids += [f"#{value}" for name, value in attributes if name == "id"]
        named = dict(attributes)
        if tag == "main":
            self.version = named.get("data-version", "")
        if "data-column-start" in named:
            self.files.append(named["data-column-start"])
        if "data-action" in named:
            data = {name[5:]: value for name, value in attributes if name.startswith("data-")}
            self.controls.append({**data, "text": named.get("value", "")})

    def handle_data(self, text):
        self.text += text


class Review:
    def __init__(self, folder, marker="Tutor"):
        self.folder = Folder(folder, marker)
        self.client = Screens(self.folder, Update(), None).app("").test_client()

    def key_of(self, student):
        """A student is given by name, or by number."""
        with self.folder.book.transaction():
            marks = self.folder.book.roster().marks
        return next(m.key for m in marks if str(student) in (m.entry.student, m.student_id))

    def tab(self, student):
        return Tab(self.client, f"/student-{self.key_of(student)}")

    def mistake(self, name):
        return Tab(self.client, f"/{screen_of(name)}")

    def mistakes(self):
        """Return who made each, as their screens show it, in order."""
        shown, address = {}, self.client.get("/mistakes").location
        while address and address.startswith("mistake-"):
            html = self.client.get(f"/{address}").text
            names = re.findall(r'<li class="card">\s*<header>\s*<a [^>]*>([^<]*)', html)
            shown[unescape(re.search("<h2>(.*)</h2>", html)[1])] = names
            address = re.search(r'href="([\w-]+)" data-key="n"', html)[1]
        return shown

    def last_screen(self):
        return Tab(self.client, "/finish")

    def screen(self, name):
        return Page(self.client.get(f"/{name}").text)

    def finish(self):
        response = self.client.post("/finish")
        assert response.status_code == 200, response.text
        return Page(response.text)


class Tab:
    def __init__(self, client, address):
        self.client, self.address, self.name = client, address, f"tab {next(_TABS)}"
        self.page = Page(client.get(address).text)

    def offering(self, action, **data):
        wanted = {"action": action, **data}.items()
        return [control for control in self.page.controls if wanted <= control.items()]

    def send(self, control, **more):
        """Return why it was refused, or nothing."""
        form = {"version": self.page.version, **control, "page": self.name, **more}
        response = self.client.post(f"{self.address}/{control['action']}", data=form)
        if response.status_code != 200:
            assert response.status_code == 409, response.text
            return response.text
        self.answer = response.json
        return ""

    def press(self, action, **data):
        assert self.send(self.offering(action, **data)[0]) == ""
        return self.reloaded()

    def type(self, column, text, person=None, **more):
        cells = self.offering("cell", column=column)
        cell = next(each for each in cells if each.get("person") == (person and str(person)))
        return self.send(cell, text=text, **more)

    def set(self, column, text, person=None):
        assert self.type(column, text, person) == ""
        return self.reloaded()

    def enter(self, action, text, **data):
        assert self.send(self.offering(action, **data)[0], text=text) == ""
        return self.reloaded()

    def price(self, text):
        assert self.send(self.offering("shared")[0], text=text) == ""
        return self.reloaded()

    def tell_all(self, text):
        assert self.send(self.offering("shared")[1], text=text) == ""
        return self.reloaded()

    def comment_on(self, number, text, file=0):
        column = f"{self.page.files[file]}{number}"
        assert self.send(self.offering("line")[-1], column=column, text=text) == ""
        return self.reloaded()

    def share(self, text):
        assert self.send({"action": "share", "text": text}) == ""
        return self.reloaded()

    def reloaded(self):
        self.page = Page(self.client.get(self.address).text)
        return self
