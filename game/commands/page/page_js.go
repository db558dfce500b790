// Package page starts the game in a web page, with the options in its address.
// The page provides the global offguard, in page.js.
package page

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"offguard/game/keeping/session"
	"offguard/game/screens/scene"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/heist"
)

// Run plays until the page closes, or tells the page why it cannot.
func Run() {
	host := js.Global().Get("offguard")
	takeLink, takeBlur := host.Get("takeLink"), host.Get("takeBlur")
	linked := func() string {
		if link := takeLink.Invoke(); !link.IsNull() {
			return link.String()
		}
		return ""
	}
	err := scene.Run(scene.Launch{
		Open: open, Lesson: parameter("lesson"), Resume: host.Get("reloadedFrom").String(), InPage: true,
		Link: linked(), Linked: linked, Page: host.Get("address").String(),
		Blurred: func() bool { return takeBlur.Invoke().Bool() },
		Report:  reporter(host),
	})
	if err != nil {
		host.Call("fail", err.Error())
	}
}

// reporter tells the page of changes that it acts on, and writes out the whole status only when a script reads it.
func reporter(host js.Value) func(status any) error {
	type news struct {
		unsaved, begun bool
		device, level  string
	}
	var latest scene.Status
	var told news
	host.Set("describe", js.FuncOf(func(js.Value, []js.Value) any {
		text, _ := json.Marshal(latest) // it is plain data
		return string(text)
	}))
	return func(status any) error {
		latest = status.(scene.Status)
		now := news{unsaved: latest.Unsaved, begun: true, device: string(latest.Device)}
		if latest.Autosaving {
			now.level = latest.Place
		}
		if now != told {
			told = now
			host.Call("report", now.unsaved, now.device, now.level)
		}
		return nil
	}
}

// open returns the level that the address asks for, or nil if it asks for none.
func open(difficulty world.Difficulty) (*session.Session, error) {
	if parameter("level")+parameter("seed")+parameter("player")+parameter("guards") == "" {
		return nil, nil
	}
	name := cmp.Or(strings.ToLower(parameter("level")), levels.First)
	named, isHeist := heist.Parse(name)
	if !isHeist && !slices.Contains(levels.Names(), name) {
		return nil, fmt.Errorf("there is no level called %q; the levels are: %s", name, strings.Join(levels.Names(), ", "))
	}
	seed, err := strconv.ParseUint(cmp.Or(parameter("seed"), strconv.FormatUint(cmp.Or(named.Seed, 1), 10)), 10, 64)
	if err != nil {
		return nil, fmt.Errorf("the seed %q is not a whole number", parameter("seed"))
	}
	h := heist.Heist{Seed: seed}
	if err := h.Size.UnmarshalText([]byte(cmp.Or(parameter("size"), h.Size.String()))); err != nil {
		return nil, err
	}
	level, err := openLevel(h.Or(name), parameter("guards"), seed)
	if err != nil {
		return nil, err
	}
	s, err := session.New(level, sim.Options{Seed: seed, Difficulty: difficulty}, false)
	if player := cmp.Or(parameter("player"), "human"); err == nil && player != "human" {
		err = s.SetPlayer(player)
	}
	return s, err
}

func openLevel(name, guards string, seed uint64) (*levels.Level, error) {
	if guards == "" {
		return levels.Open(name)
	}
	count, err := strconv.Atoi(guards)
	if err != nil {
		return nil, fmt.Errorf("the number of guards, %q, is not a whole number", guards)
	}
	return sim.OpenWith(name, count, seed)
}

func parameter(name string) string {
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	if value := query.Call("get", name); !value.IsNull() {
		return value.String()
	}
	return ""
}
