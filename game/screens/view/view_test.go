package view

import (
	"image"
	"maps"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

var window = ui.Screen{Width: 1280, Height: 720}

// stage is a view of a run, drawn where nobody looks.
type stage struct {
	*View
	t      *testing.T
	canvas ui.Canvas
}

func run(t *testing.T, name string) *sim.Sim {
	t.Helper()
	level, err := levels.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	s, err := sim.New(level, sim.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func newStage(t *testing.T) *stage {
	t.Helper()
	s := &stage{View: New(), t: t}
	s.Show(run(t, "courtyard"))
	s.canvas.Begin(ebiten.NewImage(window.Width, window.Height))
	s.settle()
	return s
}

func (s *stage) settle() {
	for range 200 {
		s.Update(window, window.Bounds(), false)
	}
}

func (s *stage) draw() {
	s.DrawFloor(&s.canvas)
	s.DrawAbove(&s.canvas, Aim{})
	notes := ui.Notes{Bounds: window.Bounds(), Arena: s.Arena(), Clear: s.Marks()}
	s.NoteSigns(&s.canvas, &notes)
	notes.Draw()
}

func (s *stage) meddle(m sim.Meddle) {
	s.t.Helper()
	if err := s.sim.Step(world.Input{}, m); err != nil {
		s.t.Fatal(err)
	}
}

func TestZoomGlidesAndRestsOnWholePixels(t *testing.T) {
	s := newStage(t)
	for _, steps := range []int{1, 99, -99} {
		before := s.Camera.zoom
		s.Camera.Zoom(steps)
		s.Update(window, window.Bounds(), true)
		first := s.Camera.zoom
		s.settle()
		if after := s.Camera.zoom; after != math.Round(after) || after < 1 || (first-before)*(after-first) <= 0 {
			t.Errorf("%d steps took the zoom from %v by %v to %v", steps, before, first, after)
		}
	}
}

func TestADetachedCameraZoomsAboutTheCursorAndComesBack(t *testing.T) {
	s, cursor := newStage(t), ui.Pt(900, 200)
	thief := s.sim.World.Bodies[world.ThiefBody].Pos
	home := s.Camera.Point(thief)
	s.Camera.Pan(ui.Pt(100, -60))
	s.settle()
	if moved := home.Sub(s.Camera.Point(thief)); moved.Sub(ui.Pt(100, -60)).Len() > 1.5 {
		t.Errorf("a pan of 100,-60 moved the map by %v", moved)
	}
	under := s.Camera.World(cursor)
	s.Camera.ZoomAt(2, cursor)
	s.settle()
	if at := s.Camera.Point(under); at.Sub(cursor).Len() > 1.5 {
		t.Errorf("what was under the cursor slid to %v", at)
	}
	s.Camera.ResetZoom()
	s.Camera.Follow(world.BodyID(len(s.sim.World.Bodies))) // nobody, so the thief
	s.settle()
	if at := s.Camera.Point(thief); at.Sub(home).Len() > 1.5 {
		t.Errorf("the thief came back to %v; want %v", at, home)
	}
}

func TestAnEditBakesOnlyWhatIsNearIt(t *testing.T) {
	s := newStage(t)
	s.draw()
	chunks, pools := maps.Clone(s.ground.chunks), maps.Clone(s.ground.pools)
	x, y := s.level.Player.Cell()
	s.meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &levels.Edit{Op: levels.PaintFloor, Floor: "marble", Blocks: []levels.Block{{x, y, 1, 1}}}})
	s.draw()
	if at := image.Pt(x, y).Div(chunkTiles); s.ground.chunks[at] == chunks[at] {
		t.Error("the edited chunk is stale")
	}
	maps.DeleteFunc(chunks, func(at image.Point, b *baking) bool { return s.ground.chunks[at] == b })
	count := len(pools)
	maps.DeleteFunc(pools, func(lamp levels.Lamp, b *baking) bool { return s.ground.pools[lamp] == b })
	if len(chunks) > 4 || len(pools) == count {
		t.Errorf("one tile had %d chunks and %d of %d pools baked again", len(chunks), len(pools), count)
	}
}

func TestALampsPoolFollowsADoorBothWays(t *testing.T) {
	s := newStage(t)
	w := s.sim.World
	lamp := levels.Lamp{Pos: w.Doors.Point(0, s.level.Player), Radius: 3 * geom.Tile}
	s.near = gather(s.level, nil, everywhere)
	for _, state := range []world.DoorState{world.Open, world.Shut, world.Open} {
		before, moves := s.ground.pool(lamp), w.Doors.All[0].State != state
		w.Doors.Set(0, state)
		if baked := s.ground.pool(lamp) != before; baked != moves {
			t.Errorf("door %v: moved %v, but baked again %v", state, moves, baked)
		}
	}
}

func TestDrawingAndChangingLevelHoardNoTextures(t *testing.T) {
	s := newStage(t)
	s.draw()
	count := len(s.brush.sprites.textures)
	for _, name := range []string{"ferry", "courtyard", "courtyard"} {
		s.Show(run(t, name))
		s.clock = 0
		s.settle()
		s.draw()
	}
	if got := len(s.brush.sprites.textures); got != count {
		t.Errorf("the same picture took %d textures, and then %d", count, got)
	}
}

func TestBodiesThatAreGoneOrHiddenAreNotDrawn(t *testing.T) {
	s := newStage(t)
	for body, drawn := range map[world.Body]bool{{Health: 1}: true, {}: true, {Gone: true}: false, {Health: 1, Hideout: 1}: false} {
		s.brush.screen, s.scenery.queue = s.canvas.Image, nil
		if (figures{&s.scenery}).queueFigure(figure{body: &body}); len(s.scenery.queue) > 0 != drawn {
			t.Errorf("%d sprites for %+v", len(s.scenery.queue), body)
		}
	}
}

func TestCalmStopsTheShake(t *testing.T) {
	s := newStage(t)
	s.sim.World.Hurt(world.ThiefBody, 1, 1)
	for _, s.Calm = range []bool{false, true} {
		if s.Update(window, window.Bounds(), false); s.Camera.shake == (ui.Point{}) != s.Calm {
			t.Errorf("calm is %v and the shake is %v", s.Calm, s.Camera.shake)
		}
	}
}

func TestNoiseIsDrawnOnlyWhereItIsHeard(t *testing.T) {
	s := newStage(t)
	w := s.sim.World
	w.Noises.Make(world.Clatter, s.level.Player, 9*geom.Tile, world.Word{})
	for range world.Second {
		s.noises.add()
		w.Tick++
	}
	if len(s.brush.mesh.vertices) == 0 {
		t.Fatal("nothing was drawn")
	}
	const stroke = geom.Tile / 8
	for _, vertex := range s.brush.mesh.vertices {
		p, heard := s.Camera.World(ui.Pt(float64(vertex.DstX), float64(vertex.DstY))), false
		for _, nudge := range []geom.Vec{{X: -stroke, Y: -stroke}, {X: stroke, Y: -stroke}, {X: -stroke, Y: stroke}, {X: stroke, Y: stroke}} {
			heard = heard || w.Noises.Hears(0, p.Add(nudge))
		}
		if !heard {
			t.Fatalf("the noise is drawn at %v, where it is not heard", p)
		}
	}
}

func TestAGuardsReasonIsShownForAWhile(t *testing.T) {
	s := newStage(t)
	w, g := s.sim.World, s.sim.Guards[0]
	w.Noises.Make(world.Clatter, g.Body().Pos, 3*geom.Tile, world.Word{})
	s.Camera.Follow(g.BodyID)
	for _, want := range []bool{true, false} {
		for range wordsTime * 2 / 3 {
			if err := s.sim.Step(world.Input{}); err != nil {
				t.Fatal(err)
			}
		}
		got := false
		s.canvas.OnText = func(line string, _ ui.Rect) { got = got || line == "heard a pebble" }
		s.settle()
		if s.draw(); got != want {
			t.Errorf("on tick %d his reason is shown: %t", w.Tick, got)
		}
	}
}

func TestTheArrowLeadsToEachKeyThatIsNeededAndThenToTheLoot(t *testing.T) {
	for name, want := range map[string][]string{"heist-1-large": {"Brass key", "Iron key", "Silver key", "Gold key", "Pearl"}, "courtyard": {"Crown"}} {
		level, err := levels.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		run, err := sim.New(level, sim.Options{})
		if err != nil {
			t.Fatal(err)
		}
		v := New()
		v.Show(run)
		for i, goal := range want {
			if got, _, _ := v.signs.goal(); got != goal {
				t.Errorf("%s: with %d keys it leads to %q, not %q", name, i, got, goal)
			}
			run.World.Thief.Keys |= 1 << (levels.Brass + levels.Key(i))
		}
	}
}

func TestTheFloorOutOfViewIsPaintedARowAtATime(t *testing.T) {
	s := newStage(t)
	rows := func() (count int) {
		for _, chunk := range s.ground.chunks {
			count += chunk.rows
		}
		return count
	}
	s.draw()
	for frame := 0; s.ground.painted.Empty(); frame++ {
		before := rows()
		if s.draw(); rows() > before+1 || frame > 1000 {
			t.Fatalf("frame %d painted %d rows", frame, rows()-before)
		}
	}
	before := rows()
	if s.ground.lightGround(s.ground.litArea.Inset(-64)); rows() != before {
		t.Errorf("four tiles further on, %d rows were still to paint", rows()-before)
	}
}

func TestALineIsReadThoughAnotherFollowsAtOnce(t *testing.T) {
	s := newStage(t)
	w, g := s.sim.World, s.sim.Guards[0]
	s.Camera.Follow(g.BodyID)
	s.settle()
	g.Speech.Before, g.Speech.BeforeTick, g.Speech.Line, g.Speech.Tick = "First!", 0, "Second!", 2
	frames := map[string]int{}
	s.canvas.OnText = func(line string, _ ui.Rect) { frames[line]++ }
	for w.Tick = 2; w.Tick < 2*wordsTime; w.Tick++ {
		s.draw()
	}
	if frames["First!"] < world.Second || frames["Second!"] < world.Second || frames["First!"]+frames["Second!"] > wordsTime {
		t.Errorf("the frames of each line: %v", frames)
	}
}
