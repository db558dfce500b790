package btxml_test

import (
	"fmt"
	"strings"
	"testing"

	"offguard/ai/bt"
	"offguard/ai/btxml"
)

// fromAnEditor is laid out as Groot2 saves a file, and then as Notepad does.
var fromAnEditor = "\ufeff" + strings.ReplaceAll(`<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4"
      BTCPP_version="4.10"
      main_tree_to_execute="Tournée">
  <BehaviorTree ID="Tournée"
                _description="Counts, and says how far it got">
    <Sequence name="à l'aube">
      <Count counter="="/>
      <SubTree ID="Report"
               number="{counter}"
               _autoremap="false"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Report">
    <Tell number="{=}"
          _skipIf=""/>
  </BehaviorTree>

  <!-- The models -->
  <TreeNodesModel>
    <Action ID="Tell"
            editable="true">
      <input_port name="number" type="int">What to say</input_port>
    </Action>
    <SubTree ID="Report"
             editable="true">
      <input_port name="number"/>
    </SubTree>
  </TreeNodesModel>

</root>
`, "\n", "\r\n")

func TestAnEditorsFileRunsAndABareEqualsSignNamesThePortsOwnKey(t *testing.T) {
	tree, err := build(files{"main.xml": fromAnEditor})
	if err != nil {
		t.Fatal(err)
	}
	var a agent
	if _, err := new(bt.Runner[*agent]).Tick(tree.NewInstance(1), &a, 1); err != nil || strings.Join(a.said, " ") != "1" {
		t.Errorf("it said %q, and gave %v", a.said, err)
	}
	if _, err := build(files{"main.xml": `<root><BehaviorTree><Say text="="/></BehaviorTree></root>`}); err == nil {
		t.Error("= was taken for text, and not for a key that nothing writes")
	}
}

func FuzzAnyFileIsRefusedOrRunsAndCanBeWrittenBack(f *testing.F) {
	f.Add(fromAnEditor)
	for _, body := range []string{
		`<ReactiveFallback><When abort="self"><Seen/><Walk speed="2.5"/></When><Delay delay_msec="20"><Say text="a &amp; b"/></Delay></ReactiveFallback>`,
		`<Parallel success_count="1" failure_count="-1"><Timeout msec="{health}"><Walk/></Timeout><Sleep msec="5"/></Parallel>`,
		`<Repeat num_cycles="-1"><RandomChoice weights="3;1"><Cooldown msec="40"><Count counter="{@n}"/></Cooldown><SubTree ID="Other" _autoremap="true"/></RandomChoice></Repeat>`,
		`<Fallback><When abort="both"><Inverter><Condition ID="Seen"/></Inverter><Action ID="Walk"/></When><RetryUntilSuccessful num_attempts="2"><AlwaysFailure/></RetryUntilSuccessful></Fallback>`,
		`<Sequence><RunOnce><Script code="n := 0; s := 'a &amp; b'"/></RunOnce><Switch2 variable="{n}" case_1="0" case_2="{health}" _post="n += 1"><Walk _while="n < 2 && health"/><Seen/><SetBlackboard output_key="s" value="c"/></Switch2></Sequence>`,
		`<TryCatch catch_on_halt="true"><WhileDoElse><Seen/><Precondition if="health" else="SKIPPED"><Walk/></Precondition></WhileDoElse><ParallelAll><ScriptCondition code="1"/></ParallelAll></TryCatch>`,
	} {
		f.Add(`<root BTCPP_format="4"><include path="other.xml"/><BehaviorTree ID="Main">` + body + `</BehaviorTree></root>`)
	}
	f.Fuzz(func(t *testing.T, content string) {
		tree, err := build(files{"main.xml": content, "other.xml": `<root><BehaviorTree ID="Other"><Seen/></BehaviorTree></root>`})
		if err != nil {
			if !strings.Contains(err.Error(), ".xml") {
				t.Fatalf("the error names no file: %v", err)
			}
			return
		}
		runner, instance := new(bt.Runner[*agent]), tree.NewInstance(1)
		for tick := range int64(8) {
			if _, err := runner.Tick(instance, &agent{seen: tick%3 == 0, health: 30}, tick+1); err != nil && strings.Contains(err.Error(), "runtime error") {
				t.Fatal(err)
			}
		}
		var written strings.Builder
		if btxml.Write(&written, "Written", tree.Root()) != nil {
			return
		}
		if again, err := build(files{"main.xml": written.String()}); err != nil || again.Hash() != tree.Hash() {
			t.Fatalf("writing it changed it (%v):\n%s", err, &written)
		}
	})
}

func TestAnAttributeMayHaveABareAmpersandOrLessThan(t *testing.T) {
	tree, err := build(files{"main.xml": `<?xml version="1.0"?><!-- it's <"odd"> --><root><BehaviorTree><Say name='<&>' text="a&&b < &lt;&#65; &c;"/></BehaviorTree></root>`})
	if err != nil {
		t.Fatal(err)
	}
	if text, _ := tree.Root().Bindings()[0].Text(); text != "a&&b < <A &c;" || tree.Root().Name() != "<&>" {
		t.Errorf("it read %q and %q", tree.Root().Name(), text)
	}
	_, err = build(files{"main.xml": "<root><BehaviorTree><Sequence>\n<Say text=\"a/>\n<Say text=\"b\"/>\n</Sequence></BehaviorTree></root>"})
	if err == nil || !strings.HasPrefix(err.Error(), "main.xml:3: malformed XML") {
		t.Errorf("an open quote gave %v", err)
	}
}

func TestElementsAndTreesAreCountedAcrossIncludes(t *testing.T) {
	models := "<TreeNodesModel>" + strings.Repeat(`<Action ID="Walk"/>`, btxml.MaxElements/2) + "</TreeNodesModel>"
	trees := func(prefix string) (text string) {
		for i := range btxml.MaxTrees/2 + 1 {
			text += fmt.Sprintf(`<BehaviorTree ID="%s%d"><Seen/></BehaviorTree>`, prefix, i)
		}
		return text
	}
	for want, halves := range map[string][2]string{"100000 elements": {models, models}, "1000 trees": {trees("A"), trees("B")}} {
		_, err := build(files{"main.xml": `<root><include path="more.xml"/>` + halves[0] + "</root>", "more.xml": "<root>" + halves[1] + "</root>"})
		if err == nil || !strings.Contains(err.Error(), "more than "+want) {
			t.Errorf("it gave %v, want more than %s", err, want)
		}
	}
}
