"""What surrounds every page: language, menu, heading, link and the last line of defence."""

import logging
from functools import cache, partial

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.lectures.own import OWN, own_lecture
from linalg_ui.classroom.lectures.position import is_presenting, is_told, position_on
from linalg_ui.classroom.lectures.presenter import scene_buttons, scene_headline
from linalg_ui.classroom.lectures.tour import is_touring
from linalg_ui.classroom.prediction import REVEALED
from linalg_ui.classroom.share import share
from linalg_ui.components.assets import asset, has_asset
from linalg_ui.components.bridge import Shared, mount, renderer
from linalg_ui.figures.base import enlarged
from linalg_ui.shell import gestures, internals, memory, sitemap
from linalg_ui.shell.address import LANGUAGE, LECTURE, PREDICT, PROJECTOR, SCENE, Visit, visit
from linalg_ui.shell.links import IN_FRAGMENT
from linalg_ui.shell.picture_first import picture_is_sent
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, explain, language, literal, t
from linalg_ui.widgets.controls import synced, toggle
from linalg_ui.widgets.grid import take_paste
from linalg_ui.widgets.layout import Slot

_log = logging.getLogger(__name__)
_ADDRESS = "components/page/address.js"


def run() -> None:
    current = visit()
    cached = internals.trust_cache_only_for(current.cached_messages)
    current.start_run()
    language.set(current.site[LANGUAGE] or _browser_language())
    stem = st.navigation(sitemap.menu(), position="top").url_path or sitemap.HOME
    state = current.enter(stem)
    state.looked_at.clear()
    # An emoji or Material icon would be fetched from another host.
    st.set_page_config(
        f"{t(f'{stem}.title')} · Linalg Explorer", asset("shell/icon.svg"), layout="wide"
    )
    enlarged.set(current.site[PROJECTOR])
    st.html(_styles(_sheets_for(stem), t("upload.choose")))
    # The styles load later than the page, and open this box. Until then it hides a jumble.
    page = st.container(key="page", height=1, border=False)
    hidden = page.container(key="hidden")
    with hidden:
        address = _send_address(current, state)
    try:
        with page:
            _show(current, state)
    except Exception:  # Community Cloud shows tracebacks whatever the configuration says
        _log.exception("Page %s failed", stem)
        st.error(t("shell.unexpected"))
    if any([catch_up() for catch_up in current.catch_ups]):  # noqa: C419 (each must run)
        st.rerun()
    with hidden:
        _finish(current, state, address)
    current.cached_messages = cached
    gestures.note_page_drawn(state)
    memory.look_after(current)


def _sheets_for(stem: str) -> tuple[str, ...]:
    wanted = {
        "shell/shell.css": True,
        "classroom/stage.css": True,
        "classroom/lectures/tour.css": is_touring(),
        "shell/projector.css": enlarged.get(),
        "shell/embed.css": st.context.is_embedded,
        f"topics/{stem}/page.css": True,
    }
    return tuple(path for path, is_wanted in wanted.items() if is_wanted)


@cache
def _styles(paths: tuple[str, ...], choose_file: str) -> str:
    """On one line, since Streamlit tidies it line by line in every run."""
    sheets = "".join(asset(path) for path in paths if has_asset(path))
    return f'<style>{" ".join(sheets.split())} :root {{ --choose-file: "{choose_file}"; }}</style>'


def _send_address(current: Visit, state: PageState) -> str:
    """Before the page is drawn, which may take long."""
    address = current.write_address(state)
    mount(
        _ADDRESS,
        current.site,
        {"address": Shared(address, current.travel)},
        run=current.runs,
        place=_place(current, state),
        awaitsFragment=current.awaits_fragment,
    )
    return address


def _place(current: Visit, state: PageState) -> str:
    """The page goes back to its top when this changes. That is where a tour's words are."""
    here = position_on(state)
    has_new_words = here is not None and is_touring() and is_told(state, here.scene)
    return f"{state.page} {current.site[SCENE]} {has_new_words}"


def _show(current: Visit, state: PageState) -> None:
    goal = _heading(current, state)
    if current.awaits_fragment or _awaits_lecture(current):
        return
    notices = st.container(key="notices")
    state.goal = ""
    try:
        sitemap.module_of(state.page).render(state)
    except InputError as error:
        st.error(explain(error))
    picture_is_sent()
    if goal:
        goal.markdown(state.goal or t(f"{state.page}.heading"))
    with notices:
        _link_problems(current.site, state)


def _finish(current: Visit, state: PageState, address_sent: str) -> None:
    own = own_lecture()
    mount(
        "components/page/page.js",
        current.site,
        {"lecture": Shared(None, own.hear), "paste": Shared(None, partial(take_paste, state))},
        lecture={"proposal": own.proposal(), "isAwaited": _awaits_lecture(current)},
    )
    _address_alone()
    current.echoes.send_receipt()
    if (address := current.write_address(state)) != address_sent:
        amendment = {"amends": True, "address": address, "run": current.runs}
        renderer(_ADDRESS)(key="amended-address", data=amendment)


@st.fragment(key=gestures.ADDRESS_ALONE)
def _address_alone() -> None:
    current = visit()
    if current.drawn:
        current.runs += 1
        step = {"step": current.write_address(current.drawn[0]), "run": current.runs}
        renderer(_ADDRESS)(key="gesture-address", data=step)


def _awaits_lecture(current: Visit) -> bool:
    """Without its scene, the page would show what the scene keeps back."""
    return current.site[LECTURE] == OWN and not own_lecture().is_known


def _browser_language() -> str:
    code = (st.context.locale or "").split("-")[0].lower()
    return code if code in LANGUAGES else "en"


def _heading(current: Visit, state: PageState) -> Slot | None:
    """Returns the place for the page's goal. In a lecture the scene's question is the headline."""
    goal = None
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        with st.container(gap=None, key="headline"):
            if not scene_headline(state):
                st.title(t(f"{state.page}.title"), anchor=False)
                goal = st.container(key="goal")
        with st.container(
            key="site-tools",
            horizontal=True,
            vertical_alignment="center",
            width="content",
            gap="small",
        ):
            scene_buttons(state)
            if not is_touring():
                _classroom_tools(current, state)
            if not is_presenting(state):
                _language_switch(current)
    return goal


def _classroom_tools(current: Visit, state: PageState) -> None:
    if REVEALED.name in state.fields and not is_presenting(state):
        toggle(current.site, PREDICT, t("predict.switch"))
    toggle(current.site, PROJECTOR, t("shell.projector"))
    share(state)


def _language_switch(current: Visit) -> None:
    st.segmented_control(
        t("shell.language"),
        list(LANGUAGES),
        format_func=LANGUAGES.__getitem__,
        required=True,
        label_visibility="collapsed",
        **synced("language", language.get(), partial(current.site.__setitem__, LANGUAGE)),
    )


def _link_problems(*states: PageState) -> None:
    for state in states:
        for name, error in list(state.problems.items())[:5]:
            if name in IN_FRAGMENT:
                message = t("shell.cut_link")
            else:
                message = t("shell.broken_link", name=literal(name[:20]), cause=explain(error))
            st.warning(message, icon=":material/link_off:")
