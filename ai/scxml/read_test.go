package scxml_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"offguard/ai/btxml"
	"offguard/ai/scxml"
)

func inState(body string) string { return file("<state id=\"A\">\n" + body + "</state>") }

var mistakes = map[string]string{
	"":                                   "m.scxml: the file has no XML",
	tree("<A/>"):                         "m.scxml:1: a machine file starts with <scxml",
	file(""):                             "m.scxml:1: the machine has no states",
	file(`<state id="A">`):               "m.scxml:3: malformed XML",
	`<scxml datamodel="ecmascript"/>`:    `m.scxml:1: datamodel="ecmascript" is not supported`,
	file(`<parallel id="A"/>`):           "m.scxml:2: <parallel> is not supported",
	file(`<state/>`):                     "m.scxml:2: the state needs an id",
	file(`<state id="A b"/>`):            "has no spaces",
	file(`<state id="A" initial="A"/>`):  "must lie directly inside",
	ring(scxml.MaxStates + 1):            "more than 200 states",
	file(strings.Repeat("<state>", 1e5)): "more than 256 deep",

	inState(`<history id="H"/>`):                                      "m.scxml:3: <history> is not supported",
	inState(`<state id="A"/>`):                                        `m.scxml:3: there is already a state called "A"`,
	inState(`transition target="A"/>`):                                "m.scxml:3: stray text",
	inState(`<Do what="a"/>`):                                         "a leaf goes inside <invoke><content>",
	inState(`<transition taget="A"/>`):                                `did you mean "target"`,
	inState(`<transition cond="near" target="a"/>`):                   `m.scxml:3: there is no state called "a"; did you mean "A"`,
	inState(`<transition cond="near" target="A A"/>`):                 "names several states",
	inState(`<transition cond="near"/>`):                              "needs a target",
	inState(`<transition target="A"/>`):                               "m.scxml:3: A → A never rests",
	inState(`<transition cond="neer" target="A"/>`):                   `did you mean "near"`,
	inState(`<transition cond="health = 1" target="A"/>`):             "m.scxml:3: ",
	inState(`<transition event="done" target="A"/>`):                  "since A has no work",
	inState(`<transition event="dome" target="A"/>`):                  `did you mean "done"`,
	inState(`<transition event="health>1" target="A"/>`):              "a test belongs in cond",
	inState(`<onentry><if cond="near"/></onentry>`):                   "<if> is not supported",
	inState(`<onentry><Do what="a"/></onentry>`):                      "Do is not an instant leaf",
	inState(`<onentry><send event="a" delay="2"/></onentry>`):         `delay="2" is not a time`,
	inState(`<onentry><send event="a" target="#_parent"/></onentry>`): "target on <send> is not supported",
	inState(`<onexit><send event="a" delay="2s"/></onexit>`):          "only in <onentry>",
	inState(`<invoke><content><Du/></content></invoke>`):              `m.scxml:3: unknown node "Du"`,
	inState(do("")):                       "m.scxml:3: ",
	inState(`<invoke><Do/></invoke>`):     "a leaf goes inside <invoke><content>",
	inState(`<invoke/>`):                  "needs either a src",
	inState(`<invoke src="../m.scxml"/>`): "stay inside the folder",
	inState(`<invoke src="m.scxml"/>`):    "invokes itself",
	inState(`<invoke src="none.xml"/>`):   `m.scxml:3: cannot invoke "none.xml"`,
	inState(strings.Repeat(`<onentry><send event="a" delay="1s"/></onentry>`, scxml.MaxWaits+1)): "too much is awaited",
}

func TestMistakesAreNamedAndPlaced(t *testing.T) {
	for text, want := range mistakes {
		if _, err := build(folder(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.100s\n got %v\nwant %s", text, err, want)
		}
	}
}

const written = `<!-- A sentry. -->
<scxml xmlns="http://www.w3.org/2005/07/scxml" version="1.0" name="Sentry" initial="Up">
  <datamodel><data id="n" expr="0"/></datamodel>
  <final id="Lost">
    <donedata><param name="failure" expr="'it's too late'"/></donedata>
  </final>
  <state id="Up" initial="Wait">
    <onentry>
      <send event="late" delay="1.5s"/>
      <script>n = n &lt; 2 ? 1 : 0</script>
    </onentry>
    <onexit><Say what="&quot;bye&quot;"/></onexit>
    <!-- He gives up. -->
    <transition event="late" cond="near &amp;&amp; n > 0" target="Lost"/>
    <state id="Wait">
      <invoke>
        <content>
          <Sequence>
            <!-- First. -->
            <Do what="a"/>
          </Sequence>
        </content>
      </invoke>
      <transition event="done failed" target="Wait" type="internal">
        <assign location="n" expr="n + 1"/>
      </transition>
    </state>
  </state>
</scxml>
`

func read(t *testing.T, text string) *scxml.Document {
	t.Helper()
	d, err := scxml.Read("m.scxml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAFileIsWrittenBackAsItWasHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{written, "\ufeff" + strings.ReplaceAll(written, "\n", "\r\n")} {
		if got := read(t, text).Text(); got != written {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestRenamingAndRemovingKeepTheMachineWhole(t *testing.T) {
	d := read(t, written)
	d.Rename("Wait", "Idle")
	d.Remove("Lost")
	d = read(t, d.Text())
	if up, _ := d.Find("Up"); !slices.Equal(d.IDs(), []string{"Up", "Idle"}) || up.Initial != "Idle" || len(up.Transitions) != 0 {
		t.Errorf("got\n%s", d.Text())
	}
}

// FuzzRead wants every file to be refused with its place, or else to run, and to mean the same when it is written back.
func FuzzRead(f *testing.F) {
	f.Add(written)
	f.Add(watch)
	for text := range mistakes {
		f.Add(text[:min(len(text), 2000)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := scxml.Read("m.scxml", []byte(text))
		if placed := (*btxml.Error)(nil); err != nil {
			if !errors.As(err, &placed) {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		if again := read(t, d.Text()).Text(); again != d.Text() {
			t.Fatalf("%s\nbecame\n%s", d.Text(), again)
		}
		if _, err := build(folder(text)); err != nil {
			return
		}
		s := start(t, folder(text))
		if s.in.Tree().Hash() != start(t, folder(d.Text())).in.Tree().Hash() {
			t.Fatalf("written back, it is another machine:\n%s", d.Text())
		}
		for range 20 {
			s.Near, s.Hail = s.now%5 < 2, s.now%3 == 0
			if did := s.tick(); strings.Contains(did, "panic: runtime error") {
				t.Fatal(did)
			}
		}
		if _ = s.runner.Abort(s.in, &s.actor, s.now, "test"); s.open != 0 { // its exits may have errors of their own
			t.Fatalf("%d actions are open", s.open)
		}
	})
}
