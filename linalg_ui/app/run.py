"""What surrounds every page: language, menu, styles, link and the last line of defence."""

import logging
import re
from functools import cache, partial

import streamlit as st

from linalg_core import InputError
from linalg_ui.app.heading import heading
from linalg_ui.app.serving.frontend import cell_editor_address
from linalg_ui.classroom.lectures.moves import note_place
from linalg_ui.classroom.lectures.own import is_own, library
from linalg_ui.classroom.lectures.position import position_on
from linalg_ui.classroom.lectures.presenter import scene_buttons
from linalg_ui.classroom.lectures.reframing import reframing_bar
from linalg_ui.classroom.lesson import Taught
from linalg_ui.classroom.live import roles
from linalg_ui.classroom.live.gathering import gathers, show_gathering
from linalg_ui.classroom.live.quick_poll import quick_panel
from linalg_ui.classroom.live.slides import publish
from linalg_ui.classroom.sight import follow_edits, sight_of
from linalg_ui.components.assets import asset, has_asset
from linalg_ui.components.bridge import Shared, mount, renderer, send_scripts
from linalg_ui.figures.base import enlarged
from linalg_ui.shell import internals, memory, sitemap
from linalg_ui.shell.address import (
    LECTURE,
    PROJECTOR,
    ROOM,
    SCENE,
    SCENES,
    Visit,
    speak_language,
    visit,
)
from linalg_ui.shell.links import IN_FRAGMENT
from linalg_ui.shell.picture_first import picture_is_sent
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, literal, t
from linalg_ui.widgets.grid import take_paste

_log = logging.getLogger(__name__)
_ADDRESS = "components/page/address.js"


def run() -> None:
    current = visit()
    cached = internals.trust_cache_only_for(current.cached_messages)
    current.start_run()
    speak_language()
    stem = st.navigation(sitemap.menu(), position="top").url_path or sitemap.HOME
    state = current.enter(stem)
    roles.take_role(state)
    follow_edits(state)
    watch, state.sight = roles.watcher(), sight_of(state)
    # An emoji or Material icon would be fetched from another host.
    st.set_page_config(
        f"{t(f'{stem}.title')} · Linalg Explorer", asset("shell/icon.svg"), layout="wide"
    )
    enlarged.set(current.site[PROJECTOR])
    st.html(_styles(_sheets_for(state), t("upload.choose")))
    # The styles load later than the page, and open this box. Until then it hides a jumble.
    page = st.container(key="page", height=1, border=False)
    hidden = page.container(key="hidden")
    with hidden:
        address = _send_address(current, state)
        send_scripts()
    with page:
        _show(current, state)
    if any([catch_up() for catch_up in current.catch_ups]):  # noqa: C419 (each must run)
        st.rerun()
    with hidden:
        _finish(current, state, address)
    current.cached_messages, current.last_whole_run = cached, current.runs
    watch()
    memory.look_after(current)


def _sheets_for(state: PageState) -> tuple[str, ...]:
    stem = state.page
    wanted = {
        "shell/shell.css": True,
        "classroom/stage.css": True,
        "classroom/lectures/tour.css": state.sight.is_touring,
        "shell/projector.css": enlarged.get(),
        "classroom/live/live.css": bool(visit().site[ROOM]) or stem == roles.JOIN,
        "shell/embed.css": state.sight.is_embedded,
        f"topics/{stem}/page.css": True,
    }
    return tuple(path for path, is_wanted in wanted.items() if is_wanted)


@cache
def _styles(paths: tuple[str, ...], choose_file: str) -> str:
    """Short and on one line, since Streamlit searches and tidies it in every run."""
    sheets = re.sub(r"(?s)/\*.*?\*/", "", "".join(map(asset, filter(has_asset, paths))))
    return f'<style>{" ".join(sheets.split())} :root {{ --choose-file: "{choose_file}"; }}</style>'


def _send_address(current: Visit, state: PageState) -> str:
    """Before the page is drawn, which may take long."""
    address = current.write_address(state)
    mount(
        _ADDRESS,
        current.site,
        {"address": Shared(address, current.travel)},
        run=current.runs,
        gesture=current.take_gesture(),
        place=_place(current, state),
        awaitsFragment=current.awaits_fragment,
    )
    return address


def _place(current: Visit, state: PageState) -> str:
    """The page goes back to its top when this changes. That is where a tour's words are."""
    has_new_words = state.sight.is_touring and state.sight.has_takeaway
    return f"{state.page} {current.site[SCENE]} {has_new_words} {current.site[ROOM]}"


def _show(current: Visit, state: PageState) -> None:
    places = heading(current, state)
    if current.awaits_fragment or _awaits_lecture(current) or roles.awaits_browser():
        return
    state.goal, taught = "", Taught()
    try:
        render = show_gathering if gathers(state) else sitemap.module_of(state.page).render
        taught = render(state) or taught
    except InputError as error:
        st.error(explain(error))
    except Exception:  # Community Cloud shows tracebacks whatever the configuration says
        _log.exception("Page %s failed", state.page)
        st.error(t("shell.unexpected"))
    picture_is_sent()
    publish(state, taught)
    if places.scene_buttons and (here := position_on(state)):
        with places.scene_buttons:
            scene_buttons(state, here, taught)
        note_place(state, here)
    if (room := roles.hosted_room()) and room.record.quick_poll:
        quick_panel(room, room.record.quick_poll)
    reframing_bar(state)
    if places.goal:
        places.goal.markdown(state.goal or t(f"{state.page}.heading"))
    if current.site.problems or state.problems:
        with st.container(key="notices"):  # stage.css moves it up
            _link_problems(current.site, state)


def _finish(current: Visit, state: PageState, address_sent: str) -> None:
    own = library(is_needed=False)
    mount(
        "components/page/page.js",
        current.site,
        {"library": Shared(None, own.hear), "paste": Shared(None, partial(take_paste, state))},
        cellEditor=cell_editor_address(),
        library=own.message(),
    )
    roles.keep_in_browser(state)
    current.echoes.send_receipt()
    if (address := current.write_address(state)) != address_sent:
        amendment = {"amends": True, "address": address, "run": current.runs}
        renderer(_ADDRESS)(key="amended-address", data=amendment)


def _awaits_lecture(current: Visit) -> bool:
    """Without its scene, the page would show what the scene keeps back."""
    return is_own(current.site[LECTURE]) and not library().is_known


def _link_problems(*states: PageState) -> None:
    for state in states:
        for name, error in list(state.problems.items())[:5]:
            if name in IN_FRAGMENT:
                message = t("shell.cut_link")
            elif name == SCENES.name:
                message = explain(error)
            else:
                message = t("shell.broken_link", name=literal(name[:20]), cause=explain(error))
            st.warning(message, icon=":material/link_off:")
