package btxml_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"offguard/ai/bt"
	"offguard/ai/btxml"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("the error is\n\t%v\nwant it to start with\n\t%s", err, want)
	}
}

func TestAMistakeInANodeGivesItsFileLineAndCause(t *testing.T) {
	for body, want := range map[string]string{
		`<Wlak/>`:                              `unknown node "Wlak"; did you mean "Walk"?`,
		`<Sequense><Walk/></Sequense>`:         `unknown node "Sequense"; did you mean "Sequence"?`,
		`<Selector><Walk/></Selector>`:         `unknown node "Selector"; did you mean "Fallback"?`,
		`<Main/>`:                              `unknown node "Main"; to use the tree of that name, write <SubTree ID="Main"/>`,
		`<Acton ID="Walk"/>`:                   `<Acton> cannot have an ID; did you mean "Action"?`,
		`<Action/>`:                            `<Action> needs an ID`,
		`<Action ID="Seen"/>`:                  `Seen is written as <Action> here, but its kind is Condition`,
		`<Condition ID="Say"/>`:                `Say is written as <Condition> here, but its kind is Action`,
		`<SubTree ID="Mian"/>`:                 `unknown subtree "Mian"; did you mean "Main"?`,
		`<SubTree ID="Main"/>`:                 `the subtree "Main" includes itself: Main -> Main`,
		`<SubTree ID="A"><Walk/></SubTree>`:    `<SubTree> takes no children`,
		`<Walk sped="1"/>`:                     `Walk: unknown port "sped"; did you mean "speed"?`,
		`<Walk quickly="1"/>`:                  `Walk: unknown port "quickly"; it has speed`,
		`<Walk speed="1" speed="2"/>`:          `<Walk> has the attribute speed twice`,
		`<Walk speed="fast"/>`:                 `Walk: port "speed": "fast" is not a number`,
		`<Walk speed="{health}"/>`:             `Walk: port "speed": it takes a float64, but {health} holds`,
		`<Tell number="{helth}"/>`:             `Tell: nothing writes the key {helth}; did you mean "health"?`,
		`<Inverter><Walk/><Walk/></Inverter>`:  `Inverter: Inverter takes one child, not 2`,
		`<Sequence>Walk/><Walk/></Sequence>`:   `stray text`,
		`<Sequence><Walk/></Fallback>`:         `malformed XML: element <Sequence> closed by </Fallback>`,
		`<Script code="a:=1 +"/>`:              `Script: code: a value is missing at the end`,
		`<Action ID="UnsetBlackboard"/>`:       `UnsetBlackboard is not supported`,
		`<IfThenElse><Walk/></IfThenElse>`:     `IfThenElse: IfThenElse takes two or three children, not 1`,
		`<SequenceStar><Walk/></SequenceStar>`: `SequenceStar is not supported: it belongs to version 3 files; use SequenceWithMemory`,
		`<SubTreePlus ID="A"/>`:                `SubTreePlus is not supported`,
		`<Walk _skipIf="tired"/>`:              `Walk: _skipIf: column 1, at "tired": unknown name "tired"; make a key with :=`,
		`<Walk _while="a = 1"/>`:               `Walk: _while: column 3, at "= 1": a condition cannot assign`,
		`<Walk _onSucess="a:=1"/>`:             `the attribute _onSucess is not supported; did you mean "_onSuccess"?`,
		`<Walk _autoremap="true"/>`:            `_autoremap belongs on a <SubTree>`,
		`<SubTree ID="A" __autoremap="1"/>`:    `__autoremap is not supported`,
		`<SubTree ID="A" _autoRemap="1"/>`:     `the attribute _autoRemap is not supported; did you mean "_autoremap"?`,
	} {
		_, err := build(single(tree("Main", "\n"+body)))
		wantError(t, err, "main.xml:3: "+want)
	}
}

func TestAMistakeInAFileGivesItsFileLineAndCause(t *testing.T) {
	main := tree("Main", "<Walk/>")
	including := func(path string) files { return single(`<include path="`+path+`"/>`, main) }
	withRoot := func(attrs string) files { return files{"main.xml": "<root " + attrs + ">" + main + "</root>"} }
	for want, texts := range map[string]files{
		`main.xml: file does not exist`:                                         {},
		`main.xml: the file has no XML`:                                         {"main.xml": " "},
		`main.xml: the file is not UTF-8`:                                       {"main.xml": "\xff\xfe<\x00"},
		`main.xml: the file is larger than 4 MiB`:                               {"main.xml": strings.Repeat(" ", btxml.MaxFileSize+1)},
		`main.xml:1: a tree file starts with <root`:                             {"main.xml": "<map/>"},
		`main.xml:4: <root> comes after the end of <root>`:                      {"main.xml": document(main) + document(main)},
		`main.xml:1: BTCPP_format="3" is not supported`:                         withRoot(`BTCPP_format="3"`),
		`main.xml:1: unknown attribute main_tree_to_exec; did you`:              withRoot(`main_tree_to_exec="Main"`),
		`main.xml:1: main_tree_to_execute names the unknown tree "main"; did`:   withRoot(`main_tree_to_execute="main"`),
		`main.xml:1: the file has no main tree: set main_tree_to_execute to`:    single(main, tree("Other", "<Walk/>")),
		`main.xml:1: n="steps" is a key in a version 3 file`:                    {"main.xml": "<root>" + tree("A", `<SubTree ID="B" n="steps"/>`) + "</root>"},
		`main.xml:3: there is already a tree with the ID "Main", at main.xml:2`: single(main, main),
		`main.xml:2: the tree "Main" needs exactly one top node, not 2`:         single(tree("Main", "<Walk/><Walk/>")),
		`main.xml:3: the subtree "A" includes itself: A -> B -> A`:              single(tree("A", `<SubTree ID="B"/>`), tree("B", `<SubTree ID="A"/>`)),
		`main.xml:3: Seen is written as <Action> here`:                          single(main, `<TreeNodesModel><Action ID="Seen"/></TreeNodesModel>`),
		`main.xml:2: ros_pkg is not supported`:                                  single(`<include ros_pkg="nav" path="a.xml"/>`, main),
		`main.xml:2: cannot include "../a.xml": the path must be relative`:      including("../a.xml"),
		`main.xml:2: cannot include "/a.xml": the path must be relative`:        including("/a.xml"),
		`main.xml:2: cannot include "C:\\a.xml": the path must be relative`:     including(`C:\a.xml`),
		`main.xml:2: cannot include "bsae.xml": file does not exist; did you mean "base.xml"?`: {
			"main.xml": document(`<include path="bsae.xml"/>`), "base.xml": "",
		},
		`b.xml:2: the file includes itself: main.xml -> b.xml -> main.xml`: {
			"main.xml": document(`<include path="b.xml"/>`), "b.xml": document(`<include path="main.xml"/>`),
		},
		`b.xml:2: LoopInt is not supported`: {
			"main.xml": document(`<include path="b.xml"/>`, main), "b.xml": document(tree("Unused", "<LoopInt/>")),
		},
	} {
		_, err := build(texts)
		wantError(t, err, want)
	}
}

func TestAKeyOfTheWrongTypeIsCaughtThroughARemap(t *testing.T) {
	_, err := build(single(
		tree("Main", `<Sequence><Count counter="{n}"/><SubTree ID="Go" pace="{n}"/></Sequence>`),
		tree("Go", `<Walk speed="{pace}"/>`)))
	wantError(t, err, `main.xml:3: Sequence/Go/Walk: port "speed": it takes a float64, but {n} holds`)
}

func TestAMissingFileIsErrNotExist(t *testing.T) {
	if _, err := build(nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestALeafCannotReplaceAnother(t *testing.T) {
	_, err := btxml.Load(fileSystem(single(tree("Main", "<Walk/>"))), "main.xml", walk, walk)
	wantError(t, err, `two kinds of node have the ID "Walk"`)
}

func TestSubtreesThatDoubleAtEveryLevelHitTheLimitAtOnce(t *testing.T) {
	trees := []string{tree("T0", "<Walk/>")}
	for i := range 100 {
		use := fmt.Sprintf(`<SubTree ID="T%d"/>`, i)
		trees = append(trees, tree(fmt.Sprint("T", i+1), "<Sequence>"+use+use+"</Sequence>"))
	}
	root, err := btxml.Load(fileSystem(single(trees...)), "main.xml", leaves...)
	if err != nil {
		t.Fatal(err)
	}
	_, err = bt.Build(root, options)
	var out strings.Builder
	for _, err := range []error{err, btxml.Write(&out, "Main", root), btxml.WriteDot(&out, "Main", root)} {
		if err == nil || !strings.Contains(err.Error(), "more than 20000 nodes") {
			t.Errorf("got %v, want the limit on nodes", err)
		}
	}
}

func TestNestingIsLimited(t *testing.T) {
	nest := func(n int) files {
		return single(tree("Main", strings.Repeat("<Inverter>", n-1)+"<Walk/>"+strings.Repeat("</Inverter>", n-1)))
	}
	mustBuild(t, nest(bt.MaxDepth))
	_, err := build(nest(bt.MaxDepth + 1))
	wantError(t, err, "main.xml:2: the tree is more than 256 nodes deep")
}

func TestIncludesAreLimited(t *testing.T) {
	texts := single(`<include path="1.xml"/>`)
	for i := 1; i <= btxml.MaxFiles; i++ {
		texts[fmt.Sprint(i, ".xml")] = document(fmt.Sprintf(`<include path="%d.xml"/>`, i+1))
	}
	_, err := build(texts)
	wantError(t, err, `63.xml:2: cannot include "64.xml": a tree may come from at most 64 files`)
}
