//go:build e2e

package e2e

import (
	"image"
	"slices"
	"testing"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// step is one part of a scenario. Each carries on from the last.
type step struct {
	name string
	run  func(player)
}

// follow runs a scenario as far as its first failure. drive binds the game to a step's test.
func follow(t *testing.T, drive func(*testing.T) driver, steps []step) {
	for _, step := range append(steps, step{"nothing is logged as an error", player.checkNoErrors}) {
		if !t.Run(step.name, func(t *testing.T) { step.run(player{drive(t), t}) }) {
			return
		}
	}
}

// playing is a scenario that the window and the page must both pass.
var playing = []step{
	{"it opens on its level and waits", opensAndWaits},
	{"one key starts play", oneKeyStartsPlay},
	{"keys move the player", keysMoveThePlayer},
	{"F1 shows the overlay", f1ShowsTheOverlay},
	{"Tab pins a guard and then the next", tabPinsGuards},
	{"a click strikes in the world but not on the overlay", onlyClicksInTheWorldStrike},
	{"P pauses and period steps one tick", pauseAndStep},
	{"F9 goes back to F5", quickSaveAndLoad},
	{"F8 opens and closes the editor", editorComesAndGoes},
	{"the picture follows a resize", pictureFollowsResize},
	{"a guard gives chase", guardGivesChase},
	{"R restarts", restarts},
}

func opensAndWaits(p player) {
	p.waitForScreen("intro")
	s := p.settle()
	if s.Level != "courtyard" || s.Screen != "intro" || s.Overlay || len(s.Guards) < 4 || image.Pt(s.Width, s.Height) != openingSize {
		p.t.Errorf("opened as %+v", s)
	}
	if picture := p.look("intro"); !paletteOf(picture, picture.Bounds()).looksLikeScenery() {
		p.t.Error("the level is not drawn")
	}
}

func oneKeyStartsPlay(p player) {
	p.press(keyEnter)
	p.waitForTick(p.waitForScreen("playing").Tick + 1)
}

// keysMoveThePlayer walks there and back along each axis, first on whichever side has room.
func keysMoveThePlayer(p player) {
	const stride = geom.Tile / 2
	type move struct {
		key key
		way geom.Vec
	}
	pilot := newPilot(p)
	for _, moves := range [][2]move{
		{{keyRight, geom.Vec{X: 1}}, {keyLeft, geom.Vec{X: -1}}},
		{{keyDown, geom.Vec{Y: 1}}, {keyUp, geom.Vec{Y: -1}}},
	} {
		if from := p.status().Player.vec(); !pilot.world.Paths.Walkable(from, from.Add(moves[0].way.Resize(3*stride))) {
			moves[0], moves[1] = moves[1], moves[0]
		}
		origin := p.status().Player.vec()
		for i, goal := range []geom.Length{stride, 0} {
			pilot.hold(map[key]bool{moves[i].key: true, keySneak: true})
			p.waitFor(moves[i].key.code+" to move the player", func(s status) bool {
				return s.Player.vec().Sub(origin).Dot(moves[i].way) >= int64(goal-geom.Tile/8)
			})
			pilot.hold(nil)
			p.settle()
		}
	}
	// How far slow frames carried him is unknown, and the next steps need him safe.
	p.press(keyRestart)
	p.waitForScreen("playing")
}

func f1ShowsTheOverlay(p player) {
	before := p.look("playing")
	if s := p.press(keyOverlay); !s.Overlay || s.Selected == "" {
		p.t.Fatalf("after F1: %+v", s)
	}
	after := p.look("overlay")
	for _, panel := range []image.Rectangle{sidePanel(openingSize), bottomPanel(openingSize)} {
		if paletteOf(before, panel).looksLikePanel() {
			p.t.Errorf("there is a panel at %v before F1", panel)
		}
		if !paletteOf(after, panel).looksLikePanel() {
			p.t.Errorf("there is no panel at %v after F1", panel)
		}
	}
	if !paletteOf(after, worldView(openingSize)).looksLikeScenery() {
		p.t.Error("the overlay hides the level")
	}
}

func tabPinsGuards(p player) {
	if p.status().Pinned {
		p.t.Fatal("a guard is pinned before Tab")
	}
	first, second := p.press(keySelect), p.press(keySelect)
	if !first.Pinned || !second.Pinned || first.Selected == second.Selected {
		p.t.Errorf("Tab selected %q (pinned: %v), then %q (pinned: %v)", first.Selected, first.Pinned, second.Selected, second.Pinned)
	}
}

func onlyClicksInTheWorldStrike(p player) {
	for _, panel := range []image.Rectangle{sidePanel(openingSize), bottomPanel(openingSize)} {
		if s := p.click(leftButton, middle(panel)); s.Player.Struck >= 0 || s.Screen != "playing" {
			p.t.Fatalf("after a click on the panel at %v: %+v", panel, s)
		}
	}
	// A click on a guard pins him instead, and one may be passing any one place.
	centre := middle(worldView(openingSize))
	for _, offset := range []int{-250, 0, 250} {
		if p.click(leftButton, centre.Add(image.Pt(offset, 0))).Player.Struck >= 0 {
			return
		}
	}
	p.t.Errorf("no click in the world struck: %+v", p.status())
}

func pauseAndStep(p player) {
	paused := p.press(keyPause)
	if s := p.settle(); s.Screen != "paused" || s.Tick != paused.Tick {
		p.t.Fatalf("paused at tick %d, and then: %+v", paused.Tick, s)
	}
	for steps := int64(1); steps <= 2; steps++ {
		if s := p.tap(keyStep); s.Screen != "paused" || s.Tick != paused.Tick+steps {
			p.t.Fatalf("%d steps from tick %d: %+v", steps, paused.Tick, s)
		}
	}
	p.look("paused")
	p.press(keyPause)
	p.waitForTick(paused.Tick + 3)
}

func quickSaveAndLoad(p player) {
	saved := p.press(keyPause)
	p.press(keySave)
	p.press(keyPause)
	p.waitForTick(saved.Tick + 10)
	if s := p.press(keyLoad); s.Tick != saved.Tick || !slices.Equal(s.Guards, saved.Guards) {
		p.t.Fatalf("saved %+v\nloaded %+v", saved, s)
	}
	p.look("loaded")
	oneKeyStartsPlay(p)
}

func editorComesAndGoes(p player) {
	if s := p.press(keyEdit); !s.Editing || s.Screen != "paused" {
		p.t.Fatalf("after F8: %+v", s)
	}
	p.look("editor")
	if s := p.press(keyEdit); s.Editing || s.Screen != "playing" {
		p.t.Fatalf("after F8 again: %+v", s)
	}
}

// walkAndPause starts a level from its opening card, moves the thief, and opens the menu.
func walkAndPause(p player) status {
	start := p.waitForScreen("intro").Player.place
	p.setKey(keyRight, true)
	p.waitFor("the thief to move", func(s status) bool { return s.Player.place != start && s.Tick > world.Second })
	p.setKey(keyRight, false)
	p.press(keyMenu)
	return p.waitForScreen("paused")
}

func pictureFollowsResize(p player) {
	size := image.Pt(1000, 600)
	p.resize(size)
	p.waitFor("the new size", func(s status) bool { return image.Pt(s.Width, s.Height) == size })
	p.settle()
	picture := p.look("resized")
	if picture.Bounds().Size() != size {
		p.t.Fatalf("the picture is %v, want %v", picture.Bounds().Size(), size)
	}
	if !paletteOf(picture, sidePanel(size)).looksLikePanel() || !paletteOf(picture, worldView(size)).looksLikeScenery() {
		p.t.Error("the level and the overlay are not laid out for the new size")
	}
}

func guardGivesChase(p player) {
	pilot := newPilot(p)
	p.waitFor("a guard to spot the player", func(s status) bool {
		pilot.approachGuard(s)
		return s.chased()
	})
	pilot.hold(nil)
	p.look("chase")
	p.waitFor("a guard to catch and hit the player", func(s status) bool { return s.Player.Health < world.ThiefHealth })
}

func restarts(p player) {
	before := p.status()
	s := p.press(keyRestart)
	atStart := s.Player.vec().Within(newPilot(p).world.Level().Player, geom.Tile/2)
	if s.Screen != "playing" || s.Tick >= before.Tick || s.Player.Health != world.ThiefHealth || !atStart || s.chased() {
		p.t.Errorf("before R: %+v\nafter: %+v", before, s)
	}
}
