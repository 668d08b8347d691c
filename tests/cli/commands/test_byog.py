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
        {"name": "Winter jam", "games": 3, "on": False}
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
