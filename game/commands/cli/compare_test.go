package cli

import (
	"encoding/json"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"offguard/game/commands/compare"
	"offguard/game/simulation/guard"
)

type comparison struct {
	Differs bool
	Parted  int
	Parting *compare.Parting
	Figures []compare.Figure
}

func compared(t *testing.T, args string) (c comparison) {
	t.Helper()
	out, err := outputOf(compareCommand(), args+" --json")
	if err == nil {
		err = json.Unmarshal([]byte(out), &c)
	}
	if err != nil {
		t.Fatalf("%v in %s", err, out)
	}
	return c
}

func (c comparison) figure(name string) compare.Figure {
	for _, f := range c.Figures {
		if f.Name == name {
			return f
		}
	}
	return compare.Figure{}
}

// unarmed is a folder of the shipped files that attack, in which a guard only glares, at a node of some name.
func unarmed(folder, name string) map[string]string {
	files, attack := map[string]string{}, regexp.MustCompile(`<(Attack|Swing name="Lunge")[^>]*>`)
	for file, text := range guard.ShippedTrees() {
		if attack.MatchString(text) {
			files[folder+"/"+file] = attack.ReplaceAllString(text, `<Face name="`+name+`" at="{last_known}" msec="800"/>`)
		}
	}
	return files
}

func TestCompareFindsNoDifferenceInACopyWhoseNodesAreRenamed(t *testing.T) {
	patrol := guard.ShippedTrees()["patrol.xml"]
	inFolderWith(t, map[string]string{"a/patrol.xml": patrol, "b/patrol.xml": strings.ReplaceAll(patrol, `name="Walk"`, `name="Amble"`)})
	if c := compared(t, "--trees a --trees b --seeds 6 --ticks 900"); c.Differs || c.Parted != 0 || c.Parting != nil || c.figure("time in patrol").A == nil {
		t.Errorf("%+v", c)
	}
}

func TestCompareFindsThatGuardsCannotAttackOnAnyNumberOfCores(t *testing.T) {
	inFolderWith(t, unarmed("mild", "Glower"))
	const args = "--trees mild --seeds 12 --ticks 1800 --player brawler"
	c := compared(t, args)
	if f := c.figure("attacks"); !c.Differs || !f.Differs || f.Difference.High >= 0 || f.B.Value != 0 {
		t.Errorf("differs is %t, and attacks went from %+v to %+v", c.Differs, f.A, f.B)
	}
	if p := c.Parting; p == nil || !strings.Contains(p.Choices[1].Decision, "Glower") || strings.Contains(p.Choices[0].Decision, "Glower") {
		t.Errorf("they part at %+v", p)
	}
	many, _ := outputOf(compareCommand(), args)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if one, _ := outputOf(compareCommand(), args); one != many || !strings.Contains(one, "A and B differ.") {
		t.Errorf("one core gave\n%s\nand more gave\n%s", one, many)
	}
}

func TestAReportStandsAloneKeepsNamesAsTextAndReplacesOnlyAReport(t *testing.T) {
	files := unarmed("a&b", "&lt;b&gt;Glower")
	files["notes.html"] = "<p>mine"
	inFolderWith(t, files)
	const args = "--trees a&b --seeds 2 --ticks 1800 --player brawler --report "
	for range 2 {
		if _, err := outputOf(compareCommand(), args+"r.html"); err != nil {
			t.Fatal(err)
		}
	}
	data, _ := os.ReadFile("r.html")
	page := string(data)
	for _, want := range []string{"a&amp;b", "&lt;b&gt;Glower", "Too few seeds", "Why engage?", "data:image/png"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if found := regexp.MustCompile(`<b>Glower|<script|ZgotmplZ|[ ">]NaN|(href|src)="[^d]`).FindString(page); found != "" {
		t.Errorf("the page has %q", found)
	}
	_, err := outputOf(compareCommand(), args+"notes.html")
	if kept, _ := os.ReadFile("notes.html"); err == nil || string(kept) != "<p>mine" {
		t.Errorf("it gave %v, and left %.20q", err, kept)
	}
}

func TestAReportSaysWhatKeptASideFromTheOthersChoice(t *testing.T) {
	lazy := strings.Replace(guard.ShippedTrees()["patrol.xml"], `name="Walk"`, `name="Walk" _skipIf="health > 1"`, 1)
	inFolderWith(t, map[string]string{"lazy/patrol.xml": lazy})
	_, err := outputOf(compareCommand(), "--trees lazy --seeds 1 --ticks 300 --report r.html")
	if page, _ := os.ReadFile("r.html"); err != nil || !regexp.MustCompile(`Why not Walk\?.*was skipped.*\(health = 5\)`).Match(page) {
		t.Errorf("it gave %v, and %s", err, page[max(0, len(page)-2000):])
	}
}

func TestCompareNamesWhatIsWrong(t *testing.T) {
	inFolderWith(t, map[string]string{
		"bad/patrol.xml":    treeXML("<Strol/>"),
		"faulty/patrol.xml": treeXML(`<Script code="n := 0 / 0"/>`),
	})
	for args, want := range map[string]string{
		"":                               "compare takes --trees once",
		"--trees bad":                    `side B: bad/patrol.xml:3: unknown node "Strol"`,
		"--trees faulty --trees faulty":  "side A (faulty), seed 1: ",
		"--trees faulty --seeds 0":       "--seeds is 0",
		"--trees faulty --player nobody": `--player is "nobody"`,
		"nowhere --trees faulty":         "nowhere",
	} {
		if _, err := outputOf(compareCommand(), args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", args, err, want)
		}
	}
}
