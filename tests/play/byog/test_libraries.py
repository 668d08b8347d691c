"""A player's own library: one card for a game, a dex for a pack, and finding launchers."""

import json

import pytest
from msgspec.structs import replace

from app.content.rulesets import ruleset
from app.core.errors import Refusal
from app.play.autoplay import autoplay
from app.play.byog.launchers import find_launchers
from app.play.byog.matching import _new_id
from app.play.saves.verify import verify_save
from app.poc.classic.catching import Catch
from app.poc.collection.library import Start
from app.poc.model.cards import GENRES, Manifest
from app.poc.model.tables import IMPORTS, LIBRARY, PACKS, PLAYER, PLAYER_KEY, Offer
from app.poc.modes.hunt.commands import Hunt, SetLure, SetPackLure
from app.poc.modes.hunt.wild import next_wild, tracks
from app.poc.packs.commands import Arrival, CorrectGenre, ImportPack, RemovePack, SwitchPack
from app.poc.packs.facts import PackMilestoneReached
from app.poc.packs.pack_dex import milestones
from app.poc.simulation.sandbox import Sandbox
from tests.byog.libraries import Game, heroic, lutris, retroarch, steamapps
from tests.play.byog.importing import do_import, plan, wilds
from tests.support import shared_file


@pytest.fixture
def listed(tmp_path):
    def write(name, *rows):
        (tmp_path / f"{name}.csv").write_text("\n".join(rows), encoding="utf-8")
        return tmp_path / f"{name}.csv"

    return write


def imports(game):
    return {each.game.name: each for each in game.save.rows(IMPORTS).values()}


def from_release_1(*titles):
    """A sandbox with a pack as release 1 left it: titles as written, and genres by chance."""
    box = Sandbox(ruleset("classic-1"), "old")
    games = (Manifest(_new_id("old", each.casefold()), each, "horror") for each in titles)
    box.emit(ImportPack("old", "old", tuple(Arrival(each, "") for each in games)))
    box.emit(Start("fps"))
    return box


def catch(box, card):
    box.save.commit({PLAYER: {PLAYER_KEY: replace(box.player, offer=Offer(card, 3))}})
    return box.emit(Catch()).facts


def test_every_shared_case_reads_right(game):
    cases = shared_file("import-cases/expected.json")
    for name, expected in json.loads(cases.read_bytes()).items():
        found = [each.record.game for each in plan(game, cases.with_name(name)).games]
        assert [
            {"name": each.name, "genre": right["genre"] and each.genre}
            | {"year": each.year, "rating": each.rating}
            for each, right in zip(found, expected, strict=True)
        ] == expected


def test_one_game_in_two_packs_is_one_card_until_both_are_gone(game, listed):
    first = listed("a", "name,year,genre", "Knit,2004,", "Purl,,")
    second = listed("b", "name,year,genre,esrb", "KNIT™,2006,Puzzle,T", "Cast On,,,", "Rib,,,")
    do_import(game, first)
    assert [each.change for each in do_import(game, second).games] == ["shared", "new", "new"]
    knit = imports(game)["Knit"].game
    assert (len(imports(game)), knit.genre, knit.year, knit.rating) == (4, "puzzle", 2004, 12)
    assert [each.games for each in game.save.rows(PACKS).values()] == [2, 3]
    assert plan(game, first).command is plan(game, second).command is None
    game.emit(RemovePack("a"))
    assert set(imports(game)) == {"Knit", "Cast On", "Rib"}
    game.emit(RemovePack("b"))
    assert (imports(game), verify_save(game.folder).fault) == ({}, None)


def test_a_makers_own_game_is_not_another_of_its_name(game, listed, tmp_path):
    do_import(game, listed("a", "Knit"))
    (tmp_path / "mine.json").write_text('{"name": "Knit", "original": true}')
    assert do_import(game, tmp_path / "mine.json").games[0].change == "new"


def test_a_lists_row_numbers_never_overwrite_another_game(game, listed):
    do_import(game, listed("a", "id,name", "2048,Knit"))
    do_import(game, listed("a", "id,name", "2048,Purl"))
    assert set(imports(game)) == {"Knit", "Purl"}


def test_release_1s_file_again_mends_its_cards_and_spares_the_caught(listed, rules):
    box = from_release_1("RimWorld™", "Legend, The (USA)", "Legend, The (Japan)")
    ids = set(box.save.rows(IMPORTS))
    caught = next(each for each in wilds(box, 500) if each.name == "RimWorld™")
    catch(box, caught)
    box.rules = rules
    do_import(
        box, listed("renamed", "name", "RimWorld™", "Legend, The (USA)", "Legend, The (Japan)")
    )
    assert (set(box.save.rows(IMPORTS)), list(box.save.rows(PACKS))) == (ids, ["old"])
    assert imports(box)["RimWorld"].game.genre == "strategy"
    assert box.save.fighter(caught.id).card == caught


def test_a_caught_card_is_the_same_game_when_it_is_imported_under_another_pack(listed, rules):
    box = Sandbox(rules, "again")
    box.emit(Start("fps"))
    do_import(box, listed("a", "Knit"))
    catch(box, next_wild(rules, box.save))
    box.emit(RemovePack("a"))
    do_import(box, listed("b", "Knit", "Purl"))
    assert box.save.get(PACKS, "b").caught == 1


def test_a_corrected_genre_outlasts_the_next_import(game, listed):
    path = listed("a", "name,genre", "Knit,RPG")
    do_import(game, path)
    game.emit(CorrectGenre(imports(game)["Knit"].game.id, "puzzle"))
    assert plan(game, path).command is None
    assert next_wild(game.rules, game.save).genre == "puzzle"


def test_dex_games_are_good_news_under_any_of_their_names(game, listed):
    ours = "BioShock™ Remastered", "The Elder Scrolls V: Skyrim Special Edition", "Doom (1993)"
    path = listed("a", *ours, "Doom (2016)", "BioShock 2", "Rogue Legacy")
    planned = do_import(game, path)
    assert [each.kind for each in planned.skips] == ["dex"] * 3
    assert game.save.get(PACKS, "a").dex == ("bioshock", "doom", "skyrim")
    assert (len(imports(game)), plan(game, path).command) == (3, None)


@pytest.mark.parametrize("seed", range(20))
def test_the_first_hunt_meets_the_pack_and_spends_no_lure(listed, rules, seed):
    box = Sandbox(rules, str(seed))
    box.emit(Start("fps"))
    box.emit(SetLure("horror"))
    do_import(box, listed("a", "name,genre", "Knit,Puzzle"))
    box.emit(Hunt())
    assert (box.player.encounter.battle.foe.card.name, box.player.lure.hunts) == ("Knit", 5)
    assert next_wild(rules, box.save).genre == "horror"


def test_a_lure_finds_what_is_not_caught_and_milestones_pay_once(rules):
    box = from_release_1(*(f"Knit {n}" for n in range(4)))
    catch(box, next(each for each in wilds(box, 500) if each.source == "imported"))
    box.rules = rules
    box.emit(SetPackLure("old"))
    gold, told = box.player.gold, []
    for _ in range(3):
        wild = next_wild(rules, box.save)
        assert not box.save.get(LIBRARY, wild.id)
        told += [each.caught for each in catch(box, wild) if isinstance(each, PackMilestoneReached)]
    assert (told, box.player.gold - gold) == ([3, 4], 30 + (30 + 4 * 5))
    catch(box, wild)
    assert box.save.get(PACKS, "old").caught == 4


def test_each_milestone_pays_more_than_the_last(rules):
    assert milestones(rules, 5) == {3: 30, 5: 55}
    for games in range(1, 300):
        pay = [gold for _, gold in sorted(milestones(rules, games).items())]
        assert pay == sorted(set(pay))


def test_a_pack_lure_is_played_and_verified_and_needs_a_pack_that_is_on(game, listed):
    game.emit(Start("fps"))
    do_import(game, listed("a", "Knit", "Purl"))
    game.emit(SwitchPack("a", False))
    with pytest.raises(Refusal, match="switched off"):
        game.emit(SetPackLure("a"))
    game.emit(SwitchPack("a", True))
    game.emit(SetPackLure("a"))
    assert {each.source for each in wilds(game, 50)} == {"imported"}
    list(autoplay(game, 3))
    game.emit(RemovePack("a"))
    assert (game.player.lure, verify_save(game.folder).fault) == (None, None)


@pytest.mark.parametrize("starter", ["fps", "rpg", "puzzle"])
def test_a_new_players_first_import_is_met_with_the_advantage(game, listed, starter):
    game.emit(Start(starter))
    do_import(game, listed("a", "Title,Genre", *(f"Knit {n},{of}" for n, of in enumerate(GENRES))))
    wild = next_wild(game.rules, game.save)
    assert wild.source == "imported"
    assert wild.genre in tracks(game.rules, game.save)
    assert set(tracks(game.rules, game.save)) == set(game.rules.battle.beats(starter))


HOMES = {
    "linux": (".local/share/Steam", ".config/heroic", ".config/retroarch"),
    "darwin": tuple(f"Library/Application Support/{n}" for n in ("Steam", "heroic", "RetroArch")),
    "win32": ("Programs/Steam", "AppData/Roaming/heroic", "AppData/Roaming/RetroArch"),
}


@pytest.mark.parametrize("system", HOMES)
def test_launchers_are_found_and_only_their_titles_are_kept(game, tmp_path, system):
    home = tmp_path / "secret-home"
    variables = {"HOME": home, "USERPROFILE": home, "PROGRAMFILES(X86)": home / "Programs"}
    variables = {name: str(path) for name, path in variables.items()}
    assert find_launchers(system, variables) == []
    steam, heroics, retroarchs = (home / each for each in HOMES[system])
    lutrises, drive = home / ".local/share/lutris", steamapps(home / "drive", [Game("Purl")]).parent
    index = f'"libraryfolders"\n{{\n"0"\n{{\n"path" {json.dumps(str(drive))}\n}}\n}}\n'
    (steamapps(steam, [Game("Knit")]) / "libraryfolders.vdf").write_text(index)
    for write, folder in (
        (heroic, heroics / "store_cache"),
        (retroarch, retroarchs / "lists"),
        (lutris, lutrises),
    ):
        folder.mkdir(parents=True)
        write(folder, [Game(write.__name__.title() + " Game")])
    (retroarchs / "retroarch.cfg").write_text('playlist_directory = ":/lists"\n')
    before = {each: each.stat().st_mtime_ns for each in home.rglob("*")}
    for launcher in find_launchers(system, variables):
        do_import(game, launcher)
    expected = {"Knit", "Purl", "Heroic Game", "Retroarch Game"}
    assert set(imports(game)) == expected | ({"Lutris Game"} if system == "linux" else set())
    assert {each: each.stat().st_mtime_ns for each in home.rglob("*")} == before
    kept = repr(list(game.history()))
    assert "Knit" in kept
    assert "secret-home" not in kept
    assert "7656119" not in kept
