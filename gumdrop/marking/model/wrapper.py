"""The functions of the course's simplegraphics.py."""

DRAWING = (
    "draw_circle", "draw_filled_circle", "draw_oval", "draw_filled_oval", "draw_rect",
    "draw_filled_rect", "draw_line", "draw_polyline", "draw_polygon", "draw_filled_polygon",
    "draw_string", "draw_image",
)  # fmt: skip
PEN = {"set_color": "color", "set_color_rgb": "color", "set_line_thickness": "thickness"}
_OTHERS = (
    "open_canvas", "clear_canvas", "close_canvas", "close_canvas_after_click", "wait_for_click",
    "set_background_color", "set_background_color_rgb", "get_last_click_x", "get_last_click_y",
    "save_canvas_as_image", "set_auto_refresh", "refresh",
)  # fmt: skip
WRAPPER_FUNCTIONS = {*DRAWING, *PEN, *_OTHERS}
