"""Runs inside a game under test, and logs each picture that its window paints.

A test can then read the window's words, and find a flash however slow the machine is.
"""

import json
import os
import time
import tkinter
import zlib

LOG = os.environ["CAMERA_LOG"]
VISIBLE_WORDS = """{canvas} {
    set found {}
    foreach item [$canvas find overlapping 0 0 [winfo width $canvas] [winfo height $canvas]] {
        if {[$canvas type $item] eq "text"} {
            lappend found [list [$canvas itemcget $item -text] {*}[$canvas bbox $item]]
        }
    }
    return $found
}"""
real_update = tkinter.Misc.update
last = None
frames = 0

if filming := os.environ.get("CAMERA_PIXELS"):
    from Xlib import X, display

    screen = display.Display()


def pixels_of(canvas):
    canvas.winfo_pointerxy()  # returns once the display has drawn everything
    window = screen.create_resource_object("window", canvas.winfo_id())
    size = canvas.winfo_width(), canvas.winfo_height()
    data = window.get_image(0, 0, *size, X.ZPixmap, 0xFFFFFF).data
    return data.encode() if isinstance(data, str) else bytes(data)


def update(root):
    global last, frames
    real_update(root)
    canvases = [each for top in root.winfo_children() for each in top.winfo_children()]
    for canvas in filter(tkinter.Misc.winfo_viewable, canvases):
        found = map(
            root.tk.splitlist, root.tk.splitlist(root.tk.call("apply", VISIBLE_WORDS, canvas))
        )
        words = [[str(text), *map(int, edges)] for text, *edges in found]
        pixels = pixels_of(canvas) if filming else b""
        if (words, pixels) != last:
            last, frames = (words, pixels), frames + 1
            if filming:
                with open(f"{LOG}.{frames}", "wb") as file:
                    file.write(zlib.compress(pixels, 1))
            with open(LOG, "a") as file:
                print(json.dumps({"frame": frames, "time": time.time(), "words": words}), file=file)


tkinter.Misc.update = update
