package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"offguard/game/commands/cli"
	"offguard/levels"
)

// scratch holds the files that chores make.
var scratch string

func newFolder() string { return must(os.MkdirTemp(scratch, "")) }

func write(folder, name, text string) string {
	path := filepath.Join(folder, name)
	check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// repeat writes a text so many times, with § as its number and ¶ as the next.
func repeat(count int, text string) string {
	var all strings.Builder
	for i := range count {
		all.WriteString(strings.NewReplacer("§", strconv.Itoa(i), "¶", strconv.Itoa((i+1)%count)).Replace(text))
	}
	return all.String()
}

// command runs the command line in this process.
func command(args ...any) func() {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = fmt.Sprint(arg)
	}
	return func() {
		var problems strings.Builder
		if cli.Run(words, io.Discard, &problems, nil) != 0 {
			log.Fatalf("offguard %s: %s", strings.Join(words, " "), &problems)
		}
	}
}

func treeOf(branches int, branch string) string {
	return `<root BTCPP_format="4"><BehaviorTree ID="Main"><ReactiveFallback>` + repeat(branches, branch+"\n") + `</ReactiveFallback></BehaviorTree></root>`
}

func guardTree(branches int) string {
	return treeOf(branches, `<Sequence name="Branch§" _skipIf="time &lt; 6§ || wary"><Script code="count§ := time * 2"/><ScriptCondition code="count§ > 9"/><LookAround msec="500"/></Sequence>`)
}

func machine(states int) string {
	return `<scxml xmlns="http://www.w3.org/2005/07/scxml" version="1.0">` + repeat(states,
		`<state id="S§"><invoke><content><LookAround msec="100"/></content></invoke><transition cond="wary" target="S0"/><transition event="done failed" target="S¶"/></state>`+"\n") + `</scxml>`
}

// kindsFolder has kinds with a tree and a machine each.
func kindsFolder(count int) string {
	folder := newFolder()
	for i := range count {
		name := fmt.Sprint("kind", i)
		write(folder, name+".xml", guardTree(5))
		write(folder, name+".scxml", machine(5))
		write(folder, name+".toml", fmt.Sprintf("like = 'swordsman'\n[modes.muse]\nwhen = 'wary'\nscore = 0.2\ntree = '%s.xml'\n[modes.fret]\nwhen = 'wounded'\nscore = 0.3\nmachine = '%[1]s.scxml'\n", name))
	}
	return folder
}

func scenario(rounds int) string {
	return "guard 1 route=a,b\n" + repeat(rounds, "sneak c\nwithin 9s: doing.move && to.a < 1\nsneak d\nwhen to.b < 1.0§, within 9s: to.a < 2\n") +
		"wait 9s\nnever: tracking\n-- map --\n#########\n#a1.b...#\n#########\n#P.c..d.#\n#########\n"
}

func replay(minutes int) string {
	file := filepath.Join(newFolder(), "run.replay")
	command("sim", "lodge", "--player", "bot", "--fast", "--ticks", minutes*3600, "--record", file)()
	return file
}

func crowdMap(guards int) string {
	return write(newFolder(), "crowd.tmx", string(must(levels.Crowd(guards, 1)).TMX()))
}

var commandChores = []chore{
	{"check a map", "guards", 24, func(n int) func() { return command("check", crowdMap(n)) }},
	{"check a tree", "branches", 50, func(n int) func() { return command("check", write(newFolder(), "big.xml", guardTree(n))) }},
	{"check a machine", "states", 20, func(n int) func() { return command("check", write(newFolder(), "big.scxml", machine(n))) }},
	{"check a folder", "kinds", 8, func(n int) func() { return command("check", kindsFolder(n)) }},
	{"kinds", "kinds", 8, func(n int) func() { return command("kinds", "--trees", kindsFolder(n)) }},
	{"tree, 600 ticks", "branches", 50, func(n int) func() {
		folder, script := newFolder(), "{"+repeat(n, `"Is§": "F", "Do§": "R",`)+"}"
		return command("tree", write(folder, "big.xml", treeOf(n, `<Sequence><Is§/><Do§/></Sequence>`)), "--script", write(folder, "big.json", script), "--ticks", 600)
	}},
	{"tree --export", "branches", 50, func(n int) func() {
		return command("tree", write(newFolder(), "big.xml", guardTree(n)), "--export", "dot")
	}},
	{"share", "guards", 24, func(n int) func() { return command("share", crowdMap(n)) }},
	{"test a folder", "scenarios", 10, func(n int) func() {
		folder := newFolder()
		for i := range n {
			write(folder, fmt.Sprint(i, ".scenario"), scenario(1))
		}
		return command("test", folder, "--replays", "")
	}},
	{"test a long scenario", "lines", 20, func(n int) func() {
		return command("test", write(newFolder(), "long.scenario", scenario(n/4)), "--replays", "")
	}},
	{"replay", "minutes", 1, func(n int) func() { return command("replay", replay(n)) }},
	{"why", "minutes", 1, func(n int) func() { return command("why", replay(n), "--guard", 1) }},
	{"compare --report", "seeds", 3, func(n int) func() {
		folder := newFolder()
		write(folder, "patrol.xml", guardTree(1))
		return command("compare", "crypt", "--trees", folder, "--seeds", n, "--ticks", 900, "--report", filepath.Join(newFolder(), "report.html"))
	}},
}
