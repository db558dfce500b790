// Package view draws the world. It reads the simulation and never changes it;
// every effect is a function of the state, so a paused game shows a true still.
package view

import (
	"image"
	"math"

	"offguard/assets/art"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// View draws a run, with one painter for each layer. It keeps nothing that would be wrong after a seek, an edit or a change of level.
type View struct {
	shot
	brush brush

	ground   ground
	trail    trail
	markings markings
	noises   noises
	scenery  scenery
	effects  effects
	air      air
	throws   throws
	signs    signs
}

// Aim is where the player is pointing, for a throw's preview.
type Aim struct {
	Offset  geom.Vec // from the thief
	ByMouse bool
	Holding world.Item // what he is about to throw, if anything
}

// New returns a view, which must be shown a run before it is drawn.
func New() *View {
	v := &View{}
	b := &v.brush
	*b = brush{shot: &v.shot, sprites: newSprites()}
	v.ground = ground{brush: b, chunks: bakings[image.Point]{}, pools: bakings[levels.Lamp]{}}
	v.trail, v.markings, v.noises, v.scenery = trail{b}, markings{brush: b}, noises{brush: b}, scenery{brush: b}
	v.effects, v.air, v.throws, v.signs = effects{b}, air{b}, throws{&v.noises}, signs{brush: b}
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
		v.brush.sprites.free()
	default:
		v.ground.forget(art.Changes(before, level)...)
	}
	v.mood, v.furniture, v.near = art.MoodOf(level), art.Furniture(level), nearby{}
}

var everywhere = image.Rect(-1<<20, -1<<20, 1<<20, 1<<20)

// Update moves the camera. free is the part of the window that panels leave.
func (v *View) Update(screen ui.Screen, free ui.Rect, paused bool) {
	const shakeTime = 12
	if v.sim == nil {
		return
	}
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
	v.brush.screen, v.Camera.painted = c.Image, c.Image.Bounds().Max
	v.lookAround()
	v.ground.draw()
	v.scenery.drawDecks()
	v.brush.batch.Flush()
	v.trail.addFootprints()
	v.trail.addScents()
	v.markings.addCones()
	v.noises.add()
	v.markings.addWounds()
	v.markings.addWindUps()
	if w := v.sim.World; w.Thief.HasLoot {
		v.brush.addGlow(mapPixel(w.Level().Exit), 30, ui.Fade(ui.Teal, 0.5+0.1*math.Sin(v.clock/12)))
	}
	v.brush.mesh.draw(v.brush.screen)
	c.Batched(func() { v.signs.drawLeads(c) })
}

// DrawAbove paints all that stands on the floor or flies over it.
func (v *View) DrawAbove(c *ui.Canvas, aim Aim) {
	v.scenery.draw()
	v.effects.drawLamps()
	v.brush.batch.Flush()
	v.effects.addSlashes()
	v.effects.addSparks()
	v.effects.addDeeds()
	v.air.add()
	v.effects.addHighlight()
	v.brush.mesh.draw(v.brush.screen)
	v.throws.drawSmoke()
	v.throws.drawMissiles()
	v.brush.batch.Flush()
	v.throws.drawAim(c, aim)
}

// NoteSigns asks for room for all that the world has to say.
func (v *View) NoteSigns(c *ui.Canvas, notes *ui.Notes) { v.signs.note(c, notes) }
