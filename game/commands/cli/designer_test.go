package cli

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// firstGuard returns the files that the manual's first guard ends with.
func firstGuard(t *testing.T) map[string]string {
	t.Helper()
	files, name := map[string]string{}, ""
	page := contentOf(t, "../../../docs/first-guard.md")
	// A block goes into the file that was named last before it.
	for _, match := range regexp.MustCompile("(?s)`(mine/[\\w.-]+)`|```(\\w*)\n(.*?)```").FindAllStringSubmatch(page, -1) {
		if match[1] != "" {
			name = match[1]
		} else if match[2] != "sh" {
			files[name] += match[3]
		}
	}
	return files
}

// wantOutput runs a command that must succeed, and print each of some texts and no other warning.
func wantOutput(t *testing.T, line string, texts ...string) {
	t.Helper()
	got := offguard(line, noWindow)
	ok := got.code == 0 && strings.Count(got.stderr, "warning:") == strings.Count(strings.Join(texts, " "), "warning:")
	for _, text := range texts {
		ok = ok && strings.Contains(got.stdout+got.stderr, text)
	}
	if !ok {
		t.Errorf("offguard %s gave %+v; want %q", line, got, texts)
	}
}

func TestTheManualsFirstGuardWorksHoweverHeIsSaved(t *testing.T) {
	clean := firstGuard(t)
	for name, save := range map[string]func(string) string{
		"plain":        func(text string) string { return text },
		"BOM and CRLF": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16": func(text string) string {
			saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return saved
		},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"mine/yard.tmx": strings.Replace(contentOf(t, "../../../levels/testdata/yard.tmx"), `"swordsman"`, `"pest"`, 1)}
			for file, text := range clean {
				files[file] = save(text)
			}
			inFolderWith(t, files)
			wantOutput(t, "check mine mine/yard.tmx", "pest.toml: ok", "pest-flee.xml: ok", "pest.scenario: ok", "yard.tmx: ok")
			wantOutput(t, "test mine --seeds 1", "1 of 1 scenario passed", "In your files, they reached 2 of ")
			wantOutput(t, "compare courtyard --trees mine --seeds 1 --ticks 300", "1 of 1 seed")
			wantOutput(t, "sim courtyard --trees mine --ticks 30 --save a.save")
			if err := os.RemoveAll("mine"); err != nil {
				t.Fatal(err)
			}
			wantOutput(t, "sim --resume a.save --ticks 30", `"tick":60`)
		})
	}
}

func TestAKindThatNobodyHasGetsOneWarning(t *testing.T) {
	files := firstGuard(t)
	delete(files, "mine/archer.toml")
	inFolderWith(t, files)
	for _, line := range []string{"sim --ticks 1 --trees mine", "compare --seeds 1 --ticks 1 --trees mine"} {
		wantOutput(t, line, "warning: courtyard: mine/pest.toml: nothing uses it: no guard here has the kind pest")
	}
}

func TestTreesReplaceTheFilesBesideAScenario(t *testing.T) {
	files := firstGuard(t)
	files["lazy/pest-round.xml"] = treeXML(`<Sleep msec="9000"/>`)
	inFolderWith(t, files)
	if got := offguard("test mine --seeds 1 --trees lazy", noWindow); got.code != 1 || !strings.Contains(got.stdout, "within 8s") {
		t.Errorf("%+v", got)
	}
}

func TestSlipsAreWarnedOfWhereverAGuardIsTried(t *testing.T) {
	files := firstGuard(t)
	files["mine/pest-round.xml"] = strings.Replace(files["mine/pest-round.xml"], `"2000"`, `"2"`, 1)
	files["mine/pest.toml"] = strings.Replace(files["mine/pest.toml"], "my_brave_at", "my_brave", 1)
	inFolderWith(t, files)
	for _, line := range []string{"check mine/pest.toml", "check mine", "test mine --seeds 1", "sim --ticks 1 --trees mine", "compare --seeds 1 --ticks 1 --trees mine"} {
		wantOutput(t, line, "warning:", "pest-round.xml:6: a time of 2 is in milliseconds", "warning:", "my_brave is read, but nothing sets it")
	}
}

func TestAFileThatCannotBeFoundByItsNameIsPointedOut(t *testing.T) {
	files := firstGuard(t)
	maps.Copy(files, map[string]string{"mine/brute.toml.txt": "", "mine/big brute.toml": "", "mine/more/ogre.toml": ""})
	inFolderWith(t, files)
	for _, line := range []string{"kinds --trees mine", "test mine --seeds 1 --trees mine"} {
		wantOutput(t, line, "warning: mine/brute.toml.txt: its name ends in .txt", `warning: mine/big brute.toml: "big brute" cannot be a name`,
			"warning: mine/more/ogre.toml: a kind goes at the top")
	}
}

func TestCheckFindsAMistakeInAScenarioAndSaysATreesOnce(t *testing.T) {
	files := firstGuard(t)
	files["mine/pest.scenario"] = strings.Replace(files["mine/pest.scenario"], "run_away", "runaway", 1)
	files["slow/nap.xml"] = treeXML(`<Sleep msec="3" _skipIf="my_elsewhere"/>`)
	files["typo/nap.xml"], files["typo/napper.toml"] = treeXML(`<Sleep/>`), "like = 'swordsman'\nmodes.patrol.tree = 'nap.xml'"
	inFolderWith(t, files)
	wantOneLineError(t, "check mine/pest.scenario", `did you mean "run_away"?`)
	wantOneLineError(t, "check typo", "nap.xml:3: ")
	wantOutput(t, "check slow/nap.xml", "warning: slow/nap.xml:3: a time of 3")
}

func TestWhyShowsAGuardsNotes(t *testing.T) {
	files := firstGuard(t)
	files["mine/pest-round.xml"] = treeXML(`<Sequence><Script code="my_laps = 3"/><Sleep msec="9000"/></Sequence>`)
	inFolderWith(t, files)
	offguard("test mine --seeds 1", noWindow)
	wantOutput(t, "why failures/pest.replay", "my_laps = 3\n")
}

func TestAMistakeInAMachineNamesItsFolder(t *testing.T) {
	for _, mistake := range []string{`<transition target="B"/>`, `<invoke><content><Doze msec="2s"/></content></invoke>`, `<onEntry/>`} {
		t.Run(mistake, func(t *testing.T) {
			inFolderWith(t, map[string]string{
				"mine/nap.scxml":   `<scxml version="1.0"><state id="A">` + mistake + `</state></scxml>`,
				"mine/napper.toml": "like = 'swordsman'\nmodes.patrol.machine = 'nap.scxml'",
			})
			wantOneLineError(t, "check mine", "offguard: mine/nap.scxml:1: ")
		})
	}
}

func TestEachScenarioRunsTheKindThatIsBesideIt(t *testing.T) {
	files := map[string]string{}
	for i := range runtime.GOMAXPROCS(0) + 1 { // so that some core runs two
		files[fmt.Sprintf("all/%d/brute.toml", i)] = fmt.Sprintf("like = 'swordsman'\nhealth = %d", 3+i%40)
		files[fmt.Sprintf("all/%d/a.scenario", i)] = fmt.Sprintf("guard 1 brute\nwithin 1s: health == %d\n-- map --\n#1.#\n", 3+i%40)
	}
	inFolderWith(t, files)
	wantOutput(t, "test all --seeds 1", "scenarios passed")
}
