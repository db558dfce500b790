// Package view draws the world. It reads the simulation and never changes it;
// every effect is a function of the state, so a paused game shows a true still.
package view

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// View draws a run. It keeps nothing that would be wrong after a seek, an edit or a change of level.
type View struct {
	Camera Camera
	// Calm stops the screen shaking and the lamps flickering, and softens every flash.
	Calm bool

	sim       *sim.Sim
	level     *levels.Level // what the ground and the furniture were made for
	mood      art.Mood
	lighting  uint64 // what they were lit for
	screen    *ebiten.Image
	clock     float64 // ticks of flicker, which goes on before the run starts
	ground    ground
	furniture []art.Standing
	near      nearby
	guards    []*guard.Guard // those who may show on this frame
	sprites   sprites
	mesh      mesh
	batch     ui.Batch // of sprites, which must be flushed before anything else is painted
	queue     []standing
	earshot   earshot
	errand    errand
	outline   []geom.Vec
}

// Aim is where the player is pointing, for a throw's preview.
type Aim struct {
	Offset  geom.Vec // from the thief
	ByMouse bool
	Holding world.Item // what he is about to throw, if anything
}

// New returns a view of a run.
func New(s *sim.Sim) *View {
	v := &View{ground: ground{chunks: bakings[image.Point]{}, pools: bakings[levels.Lamp]{}}, sprites: newSprites()}
	v.Show(s)
	return v
}

// Show says which run to draw. Call it on every update, after whatever may step, seek, edit or replace the run.
// It costs nothing unless the level has changed.
func (v *View) Show(s *sim.Sim) {
	before, level := v.level, s.World.Level()
	v.sim, v.level = s, level
	switch {
	case level == before:
		return
	case before == nil || before.Name != level.Name:
		v.Camera.placed = false
		v.Camera.Follow(world.ThiefBody)
		fallthrough
	case before.Width != level.Width || before.Height != level.Height || before.Theme != level.Theme:
		v.ground.forget(everywhere)
		v.sprites.free()
	default:
		v.ground.forget(art.Changes(before, level)...)
	}
	v.mood, v.furniture, v.near = art.MoodOf(level), art.Furniture(level), nearby{}
}

var everywhere = image.Rect(-1<<20, -1<<20, 1<<20, 1<<20)

// subject returns where the body that the camera follows is.
func (v *View) subject() geom.Vec {
	bodies := v.sim.World.Bodies
	if id := v.Camera.subject; int(id) < len(bodies) && !bodies[id].Gone {
		return bodies[id].Pos
	}
	return bodies[world.ThiefBody].Pos
}

// Update moves the camera. free is the part of the window that panels leave.
func (v *View) Update(screen ui.Screen, free ui.Rect, paused bool) {
	const shakeTime = 12
	v.Show(v.sim)
	w := v.sim.World
	v.Camera.update(v.subject(), v.level, screen, free)
	v.Camera.shake = ui.Point{}
	if paused {
		return
	}
	if v.clock++; v.Calm {
		return
	}
	for _, hit := range w.Hits {
		strength := max(0, 1-float64(w.Tick-hit.Tick)/shakeTime) * 1.5
		if hit.On == world.ThiefBody {
			strength *= 2
		}
		v.Camera.shake = v.Camera.shake.Add(ui.Pt(math.Sin(v.clock*2.3), math.Cos(v.clock*1.7)).Mul(strength))
	}
}

// DrawFloor paints the ground and what is marked on it.
func (v *View) DrawFloor(c *ui.Canvas) {
	v.Show(v.sim)
	v.screen, v.Camera.painted = c.Image, c.Image.Bounds().Max
	v.lookAround()
	v.noticeLighting()
	v.drawGround()
	v.drawDecks()
	v.batch.Flush()
	v.addFootprints()
	v.addScents()
	v.addCones()
	v.addNoises()
	v.addWounds()
	v.addWindUps()
	if w := v.sim.World; w.Thief.HasLoot {
		v.addGlow(mapPixel(w.Level().Exit), 30, ui.Fade(ui.Teal, 0.5+0.1*math.Sin(v.clock/12)))
	}
	v.mesh.draw(v.screen)
	c.Batched(func() { v.drawLeads(c) })
}

// DrawAbove paints all that stands on the floor or flies over it.
func (v *View) DrawAbove(c *ui.Canvas, aim Aim) {
	v.drawStanding()
	v.drawLamps()
	v.batch.Flush()
	v.addSlashes()
	v.addSparks()
	v.addDeeds()
	v.addAir()
	v.addHighlight()
	v.mesh.draw(v.screen)
	v.drawSmoke()
	v.drawMissiles()
	v.batch.Flush()
	v.drawAim(c, aim)
}

// drawSprite puts a sprite's anchor on a map pixel, turned by an angle in radians.
func (v *View) drawSprite(sprite art.Sprite, at ui.Point, angle float64, tint ebiten.ColorScale) {
	if !image.Pt(int(at.X), int(at.Y)).In(v.Camera.visible(sprite.Image.Rect.Dx() + sprite.Image.Rect.Dy())) {
		return
	}
	var place ebiten.GeoM
	anchor := sprite.Anchor.Sub(sprite.Image.Rect.Min)
	place.Translate(-float64(anchor.X), -float64(anchor.Y))
	place.Rotate(angle)
	place.Scale(v.Camera.zoom, v.Camera.zoom)
	p := v.Camera.window(at)
	place.Translate(math.Round(p.X), math.Round(p.Y))
	v.batch.Add(v.screen, v.sprites.part(sprite), &place, tint)
}

func fromImage(p image.Point) ui.Point { return ui.Pt(float64(p.X), float64(p.Y)) }
