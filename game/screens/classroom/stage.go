package classroom

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/lessons"
	"offguard/levels"
	"offguard/overlay/ui"
)

// stage draws a moment's figures and props. It knows only where they were, so that they can glide to where they are.
type stage struct {
	set     lessons.Set
	level   *levels.Level
	figures []glider
	props   []glider
	clock   int

	pictures map[any]picture
	queue    []placed
}

// glider is a place in map pixels that follows a tile.
type glider struct {
	at, goal ui.Point
	speed    float64
}

func centre(tile image.Point) ui.Point {
	return ui.Pt(float64(tile.X)+0.5, float64(tile.Y)+0.5).Mul(art.TileSize)
}

func (g *glider) follow(tile image.Point) {
	if goal := centre(tile); goal != g.goal {
		g.goal, g.speed = goal, goal.Sub(g.at).Len()/tickTime
	}
	if gap := g.goal.Sub(g.at); gap.Len() > g.speed {
		g.at = g.at.Add(gap.Mul(g.speed / gap.Len()))
	} else {
		g.at = g.goal
	}
}

func (s *stage) reset(set lessons.Set, m *lessons.Moment) {
	s.set, s.level, s.figures, s.props = set, dress(set), nil, nil
	for _, f := range m.Figures {
		s.figures = append(s.figures, glider{at: centre(f.At), goal: centre(f.At)})
	}
	for _, p := range m.Props {
		s.props = append(s.props, glider{at: centre(p.At), goal: centre(p.At)})
	}
}

func (s *stage) update(m *lessons.Moment) {
	s.clock++
	for i, f := range m.Figures {
		s.figures[i].follow(f.At)
	}
	for i, p := range m.Props {
		s.props[i].follow(p.At)
	}
}

// picture is a sprite on the graphics card.
type picture struct {
	image  *ebiten.Image
	anchor image.Point
}

// placed is a picture at a map pixel. Those of greater depth are drawn later.
type placed struct {
	picture
	at           ui.Point
	depth, angle float64
	tint         ui.Color
}

// add queues a sprite, which is painted only the first time that its key is seen.
func (s *stage) add(key any, paint func() art.Sprite, at ui.Point, depth float64) *placed {
	if s.pictures[key].image == nil {
		if s.pictures == nil {
			s.pictures = map[any]picture{}
		}
		sprite := paint()
		s.pictures[key] = picture{ebiten.NewImageFromImage(sprite.Image), sprite.Anchor.Sub(sprite.Image.Rect.Min)}
	}
	s.queue = append(s.queue, placed{picture: s.pictures[key], at: at, depth: depth, tint: ui.Hex(0xffffff)})
	return &s.queue[len(s.queue)-1]
}

// Depths for what lies on the floor, and for what floats above everything.
const floorDepth, airDepth = -1, math.MaxInt16

func (s *stage) draw(c *ui.Canvas, box ui.Rect, m *lessons.Moment) {
	s.queue = s.queue[:0]
	s.add(s.set, func() art.Sprite { return art.Sprite{Image: paintSet(s.level)} }, ui.Point{}, floorDepth)
	s.addFlames()
	for i, p := range m.Props {
		s.addProp(p, s.props[i].at)
	}
	for i, f := range m.Figures {
		s.addFigure(f, s.figures[i])
	}
	slices.SortStableFunc(s.queue, func(a, b placed) int { return cmp.Compare(a.depth, b.depth) })

	zoom := box.W / stageWidth
	point := func(pixel ui.Point) ui.Point { return ui.Pt(box.X, box.Y).Add(pixel.Mul(zoom)) }
	c.Clipped(box, func() {
		for _, p := range s.queue {
			options := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
			options.GeoM.Translate(-float64(p.anchor.X), -float64(p.anchor.Y))
			options.GeoM.Rotate(p.angle)
			options.GeoM.Scale(zoom*c.Scale(), zoom*c.Scale())
			at := point(p.at).Mul(c.Scale())
			options.GeoM.Translate(math.Round(at.X), math.Round(at.Y))
			options.ColorScale.ScaleWithColor(p.tint)
			c.Image.DrawImage(p.image, &options)
		}
		s.drawSigns(c, box, m, point)
	})
}
