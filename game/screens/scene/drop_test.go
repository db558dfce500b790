package scene

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/commands/cli"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

func TestCheckTheCommandsAndADropGiveTheSameErrorAndWhatWasOpenStays(t *testing.T) {
	yard := string(must(os.ReadFile("../../../levels/testdata/yard.tmx")))
	changed := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(yard) }
	r := newRig(t, "ferry", sim.Options{}, true)
	open, saved, replay := r.Session(), string(must(r.Session().Save())), string(must(r.Session().Replay()))
	t.Chdir(t.TempDir())
	commands := map[string][]string{".tmx": {"sim", "play"}, ".save": {"sim --resume"}, ".replay": {"replay", "replay --watch"}}
	for _, c := range []struct{ file, content, cause string }{
		{"no-player.tmx", changed(`type="player"`, `type="cover"`), "no player"},
		{"walled-guard.tmx", changed(`type="guard" x="80"`, `type="guard" x="16"`), "inside a wall"},
		{"no-route.tmx", changed(`value="5"`, `value="55"`), "route"},
		{"misspelt.tmx", changed("swordsman", "swordman"), `did you mean "swordsman"?`},
		{"diamond.tmx", changed("orthogonal", "isometric"), "isometric"},
		{"half.tmx", yard[:len(yard)/2], "cut off"},
		{"no-tree.tmx", changed(`<property name="kind"`, `<property name="patrol" value="stroll"/><property name="kind"`), "stroll.xml"},
		{"outside.tmx", changed(`<property name="kind"`, `<property name="patrol" value="../secret.xml"/><property name="kind"`), "secret.xml"},
		{"half.save", saved[:len(saved)/2], "truncated"},
		{"half.replay", replay[:len(replay)/2], "truncated"},
	} {
		if err := os.WriteFile(c.file, []byte(c.content), 0o600); err != nil {
			t.Fatal(err)
		}
		run := func(command string) string {
			var stderr strings.Builder
			if cli.Run(strings.Fields(command+" "+c.file), &stderr, &stderr, nil) == 0 {
				t.Errorf("%s accepts %s", command, c.file)
			}
			return strings.TrimSpace(strings.TrimPrefix(stderr.String(), "offguard: "))
		}
		want := run("check")
		if t.Log(want); !strings.Contains(want, c.cause) || !strings.Contains(want, strings.TrimSuffix(c.file, ".tmx")) {
			t.Errorf("check says %q, which should name the file and say %q", want, c.cause)
		}
		for _, command := range commands[filepath.Ext(c.file)] {
			if got := run(command); got != want {
				t.Errorf("%s says %q, and check says %q", command, got, want)
			}
		}
		_, cause, _ := strings.Cut(want, ": ")
		if s := r.drop(c.file, []byte(c.content)); !s.says(cause[1:]) || r.Session() != open { // its first letter may be a capital
			t.Errorf("a drop says %q, and check says %q", s.Question, want)
		}
		r.click("answer.ok")
	}
}

func TestTheNamesInASharedReplayCannotLeadOutOfTheExportsFolder(t *testing.T) {
	outer := t.TempDir()
	t.Setenv("OFFGUARD_HOME", filepath.Join(outer, "home"))
	level := must(levels.Parse("../../escaped", must(levels.Open("ferry")).TMX()))
	r := launch(t, Launch{})
	r.drop("gift.replay", must(must(session.New(level, sim.Options{}, true)).Replay()))
	r.shelf.ExportReplay()
	r.Edit()
	r.hold(1, withControl(ebiten.KeyS))
	var written []string
	_ = fs.WalkDir(os.DirFS(outer), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.Contains(path, "escaped") {
			written = append(written, filepath.Dir(path))
		}
		return err
	})
	if exports := filepath.Join("home", "exports"); len(written) != 2 || written[0] != exports || written[1] != exports {
		t.Errorf("the replay and the map went to %q", written)
	}
}

func TestAMapThatOpensWithSomethingAmissSaysWhat(t *testing.T) {
	yard := string(must(os.ReadFile("../../../levels/testdata/yard.tmx")))
	s := newTitle(t).drop("named.tmx", []byte(strings.Replace(yard, `type="guard"`, `name="guard"`, 1)))
	if s.Level != "named" || !s.says("Warning: object 4") {
		t.Errorf("it opened %q, and said %q", s.Level, s.Notices)
	}
}
