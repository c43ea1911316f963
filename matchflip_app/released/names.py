"""Where each name of the release 44532e3 is now. All paths are inside the package."""

__all__ = ["ATTRIBUTES", "IN_ENGLISH", "MOVED", "NAMES"]

# Before a path: that constant, or that function's results, with every message in English.
IN_ENGLISH = "english:"

# Each module that is gone, and the one that has all its names but those in NAMES.
MOVED = {
    "hosting.errors": "services.errors",
    "hosting.models": "services.models",
    "hosting.rooms": "services.rooms",
    "hosting.services": "services.running",
    "hosting.settings": "services.settings",
    "rules.boards.generator": "rules.boards.built_in",
    "rules.classic": "rules.games.classic",
    "rules.daily": "rules.games.daily",
    "rules.hints": "rules.round_hints",
    "rules.pairs_view": "rules.board_view",
    "rules.simon": "rules.games.simon",
    "rules.themed": "rules.games.themed",
    "rules.themed_round": "rules.games.themed_round",
    "rules.together.one_device": "rules.games.one_device",
    "themes": "llm",
    "themes.boards": "llm.boards",
    "themes.budget": "llm.budget",
    "themes.catalogue": "llm.model_list",
    "themes.chain": "llm.chain",
    "themes.draft": "llm.draft",
    "themes.flights": "llm.shared_work",
    "themes.orders": "llm.events",
    "themes.patience": "llm.timeouts",
    "themes.pictures": "llm.pictures",
    "themes.prompts": "llm.prompts",
    "themes.repair": "llm.repair",
    "themes.service": "llm.service",
    "themes.shelved": "llm.cache",
    "themes.studio": "llm.client",
    "themes.trouble": "llm.errors",
    "themes.wire": "llm.reply_body",
}

# By old module, each name that was moved, renamed or dropped.
NAMES = {
    "bridge.pairs": {"FORESEE_PAIRS": "released.components.FORESEE_PAIRS"},
    "bridge.themes": {
        "FORM": "bridge.forms.SCRIPT",
        "SHARING": "released.components.SHARING_SCRIPT",
        "ThemeForm": "bridge.forms.Form",
        "is_sharing": "released.components.is_sharing",
        "set_sharing": "released.components.set_sharing",
    },
    "bridge.together": {
        "SCREENS": "bridge.forms.SCRIPT",
        "focus_field": "bridge.forms.focus_field",
        "page_fields": "bridge.forms.page_fields",
    },
    "components.board": {"board": "released.components.board"},
    "components.daily": {
        "SUBTITLE": "released.components.DAILY_SUBTITLE",
        "TITLE": "released.components.DAILY_TITLE",
    },
    "components.leaderboard": {
        "choices": "released.components.choices",
        "own_corner": "released.components.own_corner",
    },
    "components.navigation": {
        "SETTINGS": "english:components.navigation.SWITCHES",
        "navigation": "released.components.navigation",
    },
    "components.post_score": {"post_form": "released.components.post_form"},
    "components.scores": {"COLUMNS": "english:components.scores.FIGURE_HEADS"},
    "components.simon": {"HUB_WORDS": "released.components.HUB_WORDS"},
    "components.theme_landing": {
        "landing": "released.components.landing",
        "loading": "released.components.loading",
    },
    "components.theme_picker": {"SUGGESTIONS": "released.components.SUGGESTIONS"},
    "components.together.device_form": {
        "CHOICES": "released.together.SEAT_KINDS",
        "USUAL_SEATS": "released.together.USUAL_SEATS",
    },
    "components.together.entrance": {"room_forms": "released.components.room_forms"},
    "components.together.table": {"seats": "released.components.seats"},
    "hosting.health": {"keep_database": "services.running.keep_database"},
    "hosting.models": {
        "ForgivingShelf": "store.shelf.ForgivingShelf",
        "PICTURE_HEADERS": "hosting.pictures.PICTURE_HEADERS",
        "PICTURE_ROUTE": "hosting.pictures.PICTURE_ROUTE",
        "model_setup": "released.server.model_setup",
        "studio": "released.server.studio",
    },
    "hosting.services": {
        "health": "hosting.health.health",
        "visitor_of_scope": "hosting.socket_guard.visitor_of_scope",
    },
    "pages.classic": {"LABELS": "released.solo.CLASSIC_LABELS"},
    "pages.daily": {
        "BLANK": "released.solo.BLANK_DAILY",
        "HostedView": "rules.games.daily.DailyView",
    },
    "pages.leaderboard": {
        "GAME_NAMES": "english:components.leaderboard.GAME_LABELS",
        "GAME_ROWS": "released.components.GAME_ROWS",
        "PERIODS": "english:components.leaderboard.PERIOD_LABELS",
    },
    "pages.themes": {"View": "rules.games.themed.ThemedView"},
    "rules.boards.board": {"GRIDS": "released.boards.GRIDS"},
    "rules.boards.generator": {
        "built_on": "released.boards.built_on",
        "complete_board": "released.boards.complete_board",
        "make_board": "released.boards.make_board",
    },
    "rules.boards.keyword_table": {"TRANSLATIONS": "released.words.TRANSLATIONS"},
    "rules.boards.links": {
        "DAMAGED": "english:rules.boards.links.LINK_DAMAGED",
        "DIGITS": "rules.link_codes.DIGITS",
        "LONGEST_CODE": "rules.link_codes.LONGEST_CODE",
        "LinkError": "released.boards.LinkError",
        "TOO_NEW": "english:rules.boards.links.LINK_TOO_NEW",
        "UNFIT": "english:rules.boards.links.LINK_UNFIT",
        "read_code": "released.boards.read_code",
    },
    "rules.boards.text": {
        "LONG_THEME": "english:rules.boards.text.THEME_TOO_LONG",
        "NO_THEME": "english:rules.boards.text.THEME_MISSING",
        "theme_problem": "english:rules.boards.text.theme_refusal",
    },
    "rules.boards.topics": {
        "LISTED_WORDS": "rules.boards.english.LISTED_WORDS",
        "LOOSE_ROUTES": "released.words.LOOSE_ROUTES",
        "NAMES": "rules.boards.english.NAMES",
        "SURE_ROUTES": "released.words.SURE_ROUTES",
        "TAGS": "rules.boards.english.TAGS",
        "TRANSLATIONS": "released.words.TRANSLATION_INDEX",
        "Table": "rules.boards.word_index.WordIndex",
    },
    "rules.boards.wording": {"is_slip_for": "released.words.is_slip_for"},
    "rules.classic": {
        "PAIRS": "released.solo.CLASSIC_PAIRS",
        "step": "released.solo.classic_step",
    },
    "rules.daily": {
        "Table": "released.solo.DailyTable",
        "share_text": "english:rules.games.daily.share_message",
        "step": "released.solo.daily_step",
    },
    "rules.hints": {
        "Hints": "released.themed.Hints",
        "has_seen": "released.themed.has_seen",
        "pointer": "released.themed.pointer",
        "worth_pointing_from": "released.themed.worth_pointing_from",
    },
    "rules.pairs_view": {
        "Pair": "rules.faces.Symbol",
        "board_effects": "released.solo.board_effects",
        "board_view": "released.solo.board_view",
    },
    "rules.progress": {
        "check_file": "english:rules.progress.preview_file",
        "fold": "released.scores.fold",
    },
    "rules.progress_format": {
        "UnreadableError": "released.scores.UnreadableError",
        "read_entry": "released.scores.read_entry",
        "read_file": "released.scores.read_file",
        "read_progress": "released.scores.read_progress",
    },
    "rules.progress_view": {
        "LOWEST_PEAK": "released.scores.LOWEST_PEAK",
        "MONTHS": "released.scores.MONTHS",
        "report": "released.scores.report",
    },
    "rules.simon": {
        "Round": "released.solo.SimonRound",
        "play": "released.solo.simon_play",
        "step": "english:rules.games.simon.step",
        "view": "english:rules.games.simon.view",
    },
    "rules.solo": {"outcome": "released.solo.outcome"},
    "rules.standing": {
        "UNRANKED": "released.scores.UNRANKED",
        "describe": "english:rules.standing.standing_of",
        "ordinal": "released.scores.ordinal",
    },
    "rules.themed": {
        "CANCELLED": "english:rules.games.themed.CANCELLED",
        "Game": "released.themed.Game",
        "NO_ORDER": "released.themed.NO_ORDER",
        "NO_ROUND": "released.themed.NO_ROUND",
        "SURPRISE": "english:rules.games.themed.SURPRISE",
        "step": "released.themed.step",
    },
    "rules.themed_round": {
        "Look": "rules.games.themed_round.ThemeLook",
        "ThemedRound": "released.themed.ThemedRound",
    },
    "rules.together.board_choice": {
        "CLASSIC": "released.together.CLASSIC",
        "choice_problem": "english:rules.together.board_choice.board_problem",
        "look": "released.together.look",
    },
    "rules.together.computer": {
        "choose": "released.together.choose",
        "notice": "released.together.notice",
    },
    "rules.together.one_device": {
        "LONG_NAME": "released.together.LONG_NAME",
        "TOO_FEW": "released.together.TOO_FEW",
        "step": "released.together.device_step",
    },
    "rules.together.room_view": {
        "ABSENCES": "released.together.ABSENCES",
        "blank_view": "released.together.blank_view",
        "room_effects": "english:rules.together.room_view.effects_for",
        "room_view": "released.together.room_view",
    },
    "rules.together.table_view": {
        "apart": "released.together.apart",
        "status": "released.together.status",
        "table_effects": "released.together.table_effects",
        "table_view": "released.together.table_view",
    },
    "states.daily": {"APART_MS": "states.daily.OUTAGE_MS"},
    "states.leaderboard": {
        "DOWN": "released.scores.LEADERBOARD_DOWN",
        "TooFastError": "released.scores.TooFastError",
    },
    "states.posting": {
        "DOWN": "released.scores.POSTING_DOWN",
        "TOO_FAST": "released.scores.POSTING_TOO_FAST",
    },
    "states.room_door": {
        "BAD_CODE": "english:states.admission.BAD_CODE",
        "EXPIRED": "english:states.admission.EXPIRED",
        "FULL": "english:states.admission.FULL",
        "LIMITS": "states.admission.LIMITS",
        "NO_CODE": "english:states.admission.NO_CODE",
        "RefusalError": "released.server.RefusalError",
        "TOO_MANY_CODES": "english:states.admission.TOO_MANY_CODES",
        "TOO_MANY_ROOMS": "english:states.admission.TOO_MANY_ROOMS",
        "WRONG": "english:states.admission.WRONG",
        "admit": "released.server.admit",
        "checked_code": "released.server.checked_code",
        "count_new_room": "released.server.count_new_room",
        "door": "released.server.door",
    },
    "states.rooms": {
        "ROUTE": "states.room_door.ROUTE",
        "RoomPageView": "rules.together.door.RoomPageView",
    },
    "states.table_boards": {
        "make": "released.server.make",
        "order_of": "released.server.order_of",
        "visitor_of": "states.board_orders.visitor_of",
    },
    "store.daily_tables": {
        "copy_for": "released.store.copy_for",
        "step_apart": "released.store.step_apart",
        "step_together": "released.store.step_together",
    },
    "store.nicknames": {
        "NicknameError": "released.store.NicknameError",
        "read_nickname": "released.store.read_nickname",
    },
    "themes.boards": {
        "BoardMaker": "released.models.BoardMaker",
        "UNNAMED_MODEL": "released.models.UNNAMED_MODEL",
        "board_key": "released.models.board_key",
        "built_in": "released.models.built_in",
    },
    "themes.budget": {"Budget": "released.models.Budget"},
    "themes.draft": {"Draft": "released.models.Draft"},
    "themes.flights": {"Flights": "llm.shared_work.SharedWork"},
    "themes.orders": {
        "Order": "llm.inputs.BoardSpec",
        "Progress": "llm.inputs.RoundSoFar",
        "Visitor": "llm.inputs.Visitor",
        "Voiced": "llm.events.LateHints",
    },
    "themes.patience": {"Patience": "released.models.Patience"},
    "themes.pictures": {"Painter": "released.models.Painter"},
    "themes.prompts": {
        "look_prompt": "released.models.look_prompt",
        "pairs_prompt": "released.models.pairs_prompt",
        "whole_prompt": "released.models.whole_prompt",
    },
    "themes.service": {"Service": "released.models.Service"},
    "themes.shelved": {"found_or_leased": "released.models.found_or_leased"},
    "themes.studio": {"Setup": "released.models.Setup", "Studio": "released.models.Studio"},
}

# By module, each attribute that a class has lost, and the function that reads it from an instance.
ATTRIBUTES = {
    "states.daily": {
        "DailyState.apart": "released.server.is_apart",
        "DailyState.back": "released.server.back_of",
        "DailyState.colours": "released.server.colours_of",
        "DailyState.labels": "released.server.labels_of",
        "DailyState.name": "released.server.name_of",
    },
    "states.pairs": {"BoardState.deck": "released.server.deck_of"},
    "states.rooms": {"RoomState.legend": "released.server.labels_of"},
}
