import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixtries_cli.arguments import parser
from sixtries_runtime.redis_address import SentinelAddress, parse_sentinel_url
from sixtries_runtime.settings import (
    Settings,
    SettingsError,
    as_variables,
    flag,
    load_settings,
    unknown_variable_warnings,
    variable,
)
from tests.support.command import refusal
from tools import settings_page


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("port", "70000", "a whole number from 0 to 65535"),
        ("rate_limits", "no", "on or off"),
        ("hello_seconds", "nan", "a number from 0.05"),
        ("drain_seconds", "inf", "a number from 0"),
        ("reuse_port", "maybe", "true or false"),
        ("root_path", "games", "a path such as /games"),
        ("public_url", "example.org", "an address such as https://"),
        ("scale", "rooms=2", "pairs such as room=2"),
        ("scale", "room", "pairs such as room=2"),
        ("scale", "room=0", "pairs such as room=2"),
        ("trusted_proxies", "10.0.0.0/8,proxy", "IP addresses or networks"),
        ("allowed_origins", "example.org", "origins such as"),
        ("nats_url", "nats://a:4222,http://b", "nats:// or tls://"),
        ("nats_url", "nats://a:port", "nats:// or tls://"),
        ("redis_url", "localhost:6379", "a redis://"),
        ("redis_url", "redis+sentinel://a:26379", "a redis://"),
        ("redis_url", "redis+sentinel://a:1,,b:2/main", "a redis://"),
        ("site_name", "Two\nlines", "1 to 40 characters"),
        ("site_name", " ", "1 to 40 characters"),
        ("logo_file", __file__, "the path of a readable PNG"),
        ("footer_links", "Legal", "pairs such as Legal notice="),
        ("footer_links", "Legal=javascript:alert(1)", "pairs such as Legal notice="),
        ("footer_links", "Legal=example.org", "pairs such as Legal notice="),
        ("footer_links", "=https://example.org", "pairs such as Legal notice="),
        ("host_passphrase", "   ", "up to 200 characters"),
        ("name_filter", "yes", "on or off"),
        ("frame_ancestors", "*", "origins such as"),
        ("frame_ancestors", "https://example.org;script-src", "origins such as"),
        ("frame_ancestors", "https://example.org/course", "origins such as"),
        ("frame_ancestors", "https://example.org:99999", "origins such as"),
        ("max_store_mb", "0", "a whole number from 1"),
        ("blocked_words_file", "/no/such/file", "the path of a readable UTF-8 file"),
    ],
)
def test_a_wrong_value_is_named_with_what_is_allowed(name, value, allowed):
    with pytest.raises(SettingsError) as error:
        load_settings({}, {variable(name): value})
    assert str(error.value).startswith(f"{variable(name)} ({flag(name)}) must be {allowed}")


def test_a_wrong_value_stops_the_start_without_showing_a_password():
    line = refusal("run", "room", env={"SIXTRIES_REDIS_URL": "reds://:hunter2@127.0.0.1"})
    assert "SIXTRIES_REDIS_URL" in line
    assert "hunter2" not in line


def test_blocked_words_in_another_encoding_stop_the_start(tmp_path):
    (tmp_path / "words").write_bytes("grüße".encode("latin-1"))
    with pytest.raises(SettingsError, match="UTF-8"):
        load_settings({"blocked_words_file": tmp_path / "words"}, {})


@given(
    st.sampled_from(list(Settings.model_fields)), st.text("0123456789az-.,:/=@[] %é", min_size=1)
)
def test_any_value_is_refused_in_words_or_reaches_a_child_unchanged(name, value):
    try:
        settings = load_settings({}, {variable(name): value})
    except SettingsError as error:
        assert variable(name) in str(error)
    else:
        assert load_settings({}, as_variables(settings)) == settings


def test_every_setting_is_a_flag():
    for name, field in Settings.model_fields.items():
        words = [flag(name)] if field.annotation is bool else [flag(name), "1"]
        assert name in parser().parse_args(["serve", *words])


def test_a_flag_wins_over_a_variable_and_an_empty_variable_is_unset():
    variables = {"SIXTRIES_PORT": "1", "SIXTRIES_MAX_MEMBERS": "7", "SIXTRIES_HOST": ""}
    settings = load_settings({"port": "2"}, variables)
    assert (settings.port, settings.max_members, settings.host) == (2, 7, "127.0.0.1")


def test_a_flag_for_a_list_may_be_repeated():
    flags = parser().parse_args(["serve", "--scale", "room=2", "--scale", "geo=3,gateway=2"])
    assert load_settings({"scale": flags.scale}, {}).scale == {"room": 2, "geo": 3, "gateway": 2}


def test_a_misspelt_variable_gets_a_warning_with_the_right_name():
    variables = {"SIXTRIES_MAX_MEMBER": "3", "SIXTRIES_PORT": "1", "HOME": "/"}
    assert unknown_variable_warnings(variables) == [
        "SIXTRIES_MAX_MEMBER is not a setting and is ignored. Did you mean SIXTRIES_MAX_MEMBERS?"
    ]


def test_a_sentinel_address_has_every_part():
    assert parse_sentinel_url("rediss+sentinel://ann:p%40ss@a:1,[::1]:2,c/main/3") == (
        SentinelAddress([("a", 1), ("::1", 2), ("c", 26379)], "main", 3, True, "ann", "p@ss")
    )


def test_the_settings_page_is_current():
    assert settings_page.PAGE.read_text() == settings_page.page(), "run `make docs`"
