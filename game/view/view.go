// Package view draws the world. It reads the simulation and never changes it;
// every effect is a function of the state, so a paused game shows a true still.
package view

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/geom"
	"offguard/game/sim"
	"offguard/game/ui"
	"offguard/game/world"
)

// View draws one level.
type View struct {
	Camera Camera

	sim       *sim.Sim
	screen    *ebiten.Image
	clock     float64 // ticks of flicker, which goes on before the run starts
	ground    ground
	furniture []furniture
	textures  map[*image.RGBA]*ebiten.Image
	sprites   sprites
	mesh      mesh
	queue     []standing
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
	return &View{sim: s, ground: newGround(), furniture: placeFurniture(s.World), textures: map[*image.RGBA]*ebiten.Image{}, sprites: newSprites(s.World.Level())}
}

// Show switches to another run of the same level.
func (v *View) Show(s *sim.Sim) { v.sim, v.Camera.placed = s, false }

// Update moves the camera. free is the part of the window that panels leave.
func (v *View) Update(screen ui.Screen, free ui.Rect, paused bool) {
	const shakeTime = 12
	w := v.sim.World
	v.Camera.follow(w.Bodies[world.ThiefBody].Pos, w.Level(), screen, free)
	v.Camera.shake = ui.Point{}
	if paused {
		return
	}
	v.clock++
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
	v.screen = c.Image
	v.drawGround()
	v.drawDecks()
	v.addScents()
	v.addCones()
	v.addNoises()
	v.addWindUps()
	if w := v.sim.World; w.Thief.HasLoot {
		v.addGlow(mapPixel(w.Level().Exit), 30, ui.Fade(ui.Teal, 0.5+0.1*math.Sin(v.clock/12)))
	}
	v.mesh.draw(v.screen)
}

// DrawAbove paints all that stands on the floor or flies over it.
func (v *View) DrawAbove(c *ui.Canvas, aim Aim) {
	v.drawStanding()
	v.drawFlames()
	v.addSlashes()
	v.addSparks()
	v.mesh.draw(v.screen)
	v.drawSmoke()
	v.drawMissiles()
	v.drawAim(c, aim)
}

// Heart returns the picture of one point of health.
func (v *View) Heart(full bool) *ebiten.Image { return v.texture(v.sprites.heart(full)) }

// texture returns a sprite's picture on the graphics card. The sprite must be one that is kept.
func (v *View) texture(sprite art.Sprite) *ebiten.Image {
	if v.textures[sprite.Image] == nil {
		v.textures[sprite.Image] = ebiten.NewImageFromImage(sprite.Image)
	}
	return v.textures[sprite.Image]
}

// drawSprite puts a sprite's anchor on a map pixel, turned by an angle in radians.
func (v *View) drawSprite(sprite art.Sprite, at ui.Point, angle float64, tint ebiten.ColorScale) {
	options := ebiten.DrawImageOptions{ColorScale: tint}
	anchor := sprite.Anchor.Sub(sprite.Image.Rect.Min)
	options.GeoM.Translate(-float64(anchor.X), -float64(anchor.Y))
	options.GeoM.Rotate(angle)
	options.GeoM.Scale(v.Camera.zoom, v.Camera.zoom)
	p := v.Camera.window(at)
	options.GeoM.Translate(math.Round(p.X), math.Round(p.Y))
	v.screen.DrawImage(v.texture(sprite), &options)
}

func fromImage(p image.Point) ui.Point { return ui.Pt(float64(p.X), float64(p.Y)) }
