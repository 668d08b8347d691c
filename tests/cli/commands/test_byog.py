from pathlib import Path

EXAMPLES = Path(__file__).parents[3] / "examples" / "manifests"


def test_import_packs_and_export(gamr, folder):
    dry = gamr("import", EXAMPLES / "catalog.json", "--dry-run", "--json").json
    assert ([each["verified"] for each in dry["games"]], dry["skipped"]) == ([False] * 3, [])
    assert not folder.path.exists()
    assert gamr("import", EXAMPLES / "catalog.json", "--json").json == dry
    assert "3 unchanged" in gamr("import", EXAMPLES / "catalog.json").out
    assert gamr("status", "--json").json["events"] == 2
    assert len(gamr("dex", "--json").json) == 159
    assert gamr("export", dry["games"][0]["id"]).json["name"] == "Café of the Damned"
    gamr("packs", "--off", "winter jam")
    assert gamr("packs", "--json").json["packs"] == [
        {"name": "Winter jam", "games": 3, "on": False, "caught": 0, "dex": []}
    ]
    assert "Cannot read" in gamr("import", "no-such-file.csv").refusal


def test_the_sdk_checks_signs_and_vouches(gamr, tmp_path):
    manifest = Path(gamr("sdk", "new", tmp_path / "My Game", "--json").json["manifest"])
    assert "not empty" in gamr("sdk", "new", tmp_path / "My Game").refusal
    assert gamr("sdk", "check", manifest).code == 0
    assert Path(gamr("sdk", "sign", manifest, "--json").json["attestation"]).exists()
    did = gamr("sdk", "vouch", manifest, "--json").json["did"]
    player = "--data-dir", tmp_path / "player"
    assert "not a did:key" in gamr(*player, "trust", "someone").refusal
    gamr(*player, "trust", did)
    previewed = gamr(*player, "import", manifest.parent, "--dry-run", "--json").json["games"][0]
    assert [each["answer"] for each in previewed["trust"].values()] == ["yes"] * 4
    assert gamr(*player, "import", manifest.parent, "--json").json["games"][0]["verified"]
    manifest.write_text('{"name": "A", "rating": 5}')
    assert "$.rating" in gamr("sdk", "check", manifest).refusal


def test_every_row_is_accounted_for_and_a_genre_is_corrected(gamr, tmp_path):
    (tmp_path / "mine.txt").write_text("RimWorld\nPortal\nrimworld\nKnit\nProton 9.0\n")
    said = gamr("import", tmp_path / "mine.txt", "--dry-run").out
    assert "You own 1 dex game: Portal." in said
    assert "Genres: 1 known, 1 by chance." in said
    assert "2 new, 1 merged, 1 skipped" in said
    found = gamr("import", tmp_path / "mine.txt", "--json").json
    assert [each["genre_from"] for each in found["games"]] == ["known", "chance"]
    assert [each["trust"]["exists"]["answer"] for each in found["games"]] == ["yes", "not known"]
    assert sorted(each["kind"] for each in found["skipped"]) == ["dex", "duplicate", "refused"]
    gamr("genre", found["games"][0]["id"], "RPG")
    assert gamr("export", found["games"][0]["id"]).json["genre"] == "rpg"
    gamr("start", "fps")
    assert "Lure for mine" in gamr("packs", "--lure", "mine").out


def test_a_list_with_no_clear_title_column_says_how_to_pick_one(gamr, tmp_path):
    (tmp_path / "a.csv").write_text("Konsoli;Peli\nPS2;Knit\nPS2;Purl\n")
    assert "It has: Konsoli, Peli" in gamr("import", tmp_path / "a.csv").refusal
    found = gamr("import", tmp_path / "a.csv", "--column", "name=peli", "--json").json
    assert [each["name"] for each in found["games"]] == ["Knit", "Purl"]
