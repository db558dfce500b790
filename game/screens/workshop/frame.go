package workshop

import (
	"fmt"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/inspect"
	"offguard/assets/art"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/words"
	"offguard/overlay/edit"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Sizes, in points.
const (
	panelWidth = 920
	gap        = 6
	gutter     = 20
	rowHeight  = 26
)

// Free returns the part of the window that the panel leaves.
func (*Workshop) Free(screen ui.Screen) ui.Rect {
	free := screen.Bounds()
	switch {
	case screen.Compact() && screen.Upright():
		free.H = math.Round(free.H * 0.2)
	case screen.Compact():
		free.W = math.Round(free.W * 0.2)
	default:
		free.W -= panelWidth
	}
	return free
}

// frame is one drawing of the workshop.
type frame struct {
	*Workshop
	c    edit.Context
	g    *guard.Guard
	kind *guard.Kind
}

// Draw paints the panel beside the world, and declares its controls.
func (w *Workshop) Draw(c *ui.Canvas) {
	window, free := c.Bounds(), w.Free(c.Screen)
	box, padding := ui.Box(free.W, 0, window.W-free.W, window.H), 16.0
	if free.W == window.W {
		box = ui.Box(0, free.H, window.W, window.H-free.H)
	}
	f := frame{Workshop: w, c: edit.Context{Canvas: c, Kit: w.Kit, Export: w.Export, Notify: w.Notify, Noun: "guard"}, g: w.guard()}
	if w.showsTree = false; c.Compact() {
		padding = gap
	} else {
		f.drawStage(free)
	}
	c.Fill(box, ui.Panel)
	c.Fill(ui.Box(box.X, box.Y, 1, box.H), ui.Rule)
	w.Kit.Cover(box)
	if box = box.Inset(padding); f.g == nil {
		w.Kit.Button("workshop.close", box.Cut(c.Target(30)), "Back", w.Close, widgets.Primary(true))
		box.Cut(gap)
		c.Paragraph(c.Wrap("There is no guard here to start from. Post one in the editor.", look.Body, box.W), box, look.Body, ui.Muted, false)
		return
	}
	f.kind, f.c.Agent = f.g.Kind(), w.Debugger.Inspect(f.g)
	if c.Compact() {
		f.drawBar(box.Cut(c.Target(30)))
	} else {
		f.drawHeader(box.Cut(60))
		box.Cut(10)
		f.drawTabs(box.Cut(30))
	}
	box.Cut(padding * 3 / 4)
	if w.naming != nil {
		f.drawNaming(box)
		return
	}
	if f.g.Fault != "" {
		f.drawFault(&box)
	}
	if w.page != workTab {
		f.drawFooter(&box)
	}
	[...]func(ui.Rect){f.drawBody, f.drawModes, f.drawWork, f.drawFile}[w.page](box)
}

// drawFault says why the guard's mind has stopped, which only running it could show.
func (f frame) drawFault(box *ui.Rect) {
	lines := f.c.WrapTo("His mind has stopped, and starts again with your next change. "+f.g.Fault, look.Body, box.W-2*gap, 4)
	note := box.Cut(float64(len(lines))*look.Body.LineHeight() + 2*gap)
	box.Cut(gap)
	f.c.Framed(note, 6, ui.Night, ui.Red)
	f.c.Paragraph(lines, note.Inset(gap), look.Body, ui.Bright, false)
}

func (f frame) drawFooter(box *ui.Rect) {
	f.history.DrawFooter(f.c, box, "workshop", func() { f.Export(path.Base(f.kind.File), []byte(f.text(f.kind.File))) })
}

// drawStage lets a click turn to another guard, and has the controls of a playtest.
func (f frame) drawStage(free ui.Rect) {
	c, tile := f.c, f.Camera.TileSize()
	c.Clipped(free, func() {
		for _, g := range f.Camera.Guards(f.session.Sim) {
			feet := f.Camera.Point(g.Body().Pos)
			if box := ui.Box(feet.X-tile/2, feet.Y-1.3*tile, tile, 1.5*tile); !g.Body().Gone && box.Overlaps(free) {
				if hot := f.Kit.Area("workshop."+g.Name(), box, func() { f.turnTo(g) }, widgets.Tip(f.titleOf(g))).Hot; hot || g == f.g {
					c.Turned(ui.Triangle, feet.Add(ui.Pt(0, tile*0.45)), 13, -math.Pi/2, ui.Gold)
				}
			}
		}
	})
	pitch := c.Target(rowHeight) + gap
	box := ui.Box(free.X+10, free.Bottom()-2*pitch-24, min(340, free.W-20), 2*pitch+14)
	f.Kit.Panel(box)
	box = box.Inset(10)
	top := look.Divide(box.Cut(pitch-gap), gap, 1.4, 1)
	box.Cut(gap)
	f.Kit.Button("workshop.time", top[0], f.timeLabel(), f.toggleTime, widgets.Key("P"), widgets.Selected(!f.session.Paused),
		widgets.Tip("While time runs, your keys move the thief"))
	f.Kit.Button("workshop.restart", top[1], "Restart", f.Restart, widgets.Tip("Put everyone back at the start. Your changes are kept"))
	w, toggles := f.session.Sim.World, look.Divide(box, 2, 1, 1.3, 1)
	f.Kit.Toggle("workshop.invisible", toggles[0], "Invisible", w.Invisible, f.toggle(sim.Invisible))
	f.Kit.Toggle("workshop.invulnerable", toggles[1], "Invulnerable", w.Invulnerable, f.toggle(sim.Invulnerable))
	f.Kit.Toggle("workshop.bot", toggles[2], "Bot plays", f.session.ByBot(), f.session.SetBot)
}

func (f frame) toggle(kind sim.MeddleKind) func(bool) {
	return func(on bool) {
		f.history.Report(f.session.Meddle(sim.Meddle{Kind: kind, Value: strconv.FormatBool(on)}))
	}
}

func (f frame) timeLabel() string {
	if f.session.Paused {
		return "Run time"
	}
	return "Stop time"
}

func (*Workshop) titleOf(g *guard.Guard) string {
	return fmt.Sprintf("%s %d", words.Capital(g.Kind().Name), g.BodyID)
}

func (w *Workshop) portrait(costume string) *ebiten.Image {
	figure := view.FigureOf(costume)
	if w.portraits[figure] == nil {
		w.portraits[figure] = ebiten.NewImageFromImage(art.Character(figure, art.Stand, art.Front, 0).Image)
	}
	return w.portraits[figure]
}

func (f frame) drawHeader(box ui.Rect) {
	c, face := f.c, box.CutLeft(box.H, 12)
	c.Framed(face, 8, ui.Hovered, ui.Rule)
	c.Clipped(face.Inset(1), func() { c.Sprite(f.portrait(f.kind.Costume), face.Centre(), 2) })
	top := box.Cut(32)
	f.Kit.Button("workshop.close", top.CutRight(84, gap), "Done", f.Close, widgets.Key("F10"), widgets.Primary(true), widgets.Tip("Leave the workshop"))
	f.Kit.Button("workshop.share", top.CutRight(70, gap), "Share", f.Share, widgets.Tip("One link that holds the map and its kinds"))
	f.Kit.Button("workshop.copy", top.CutRight(122, gap), "Copy this kind", f.askName, widgets.Selected(f.naming != nil), widgets.Tip("Make a new kind, and make this guard one of it"))
	f.Kit.Menu("workshop.guard", top.CutRight(160, gutter), f.titleOf(f.g), f.guards, widgets.Tip("The guard on show"))
	top.CutLeft(c.Label(words.Capital(f.kind.Name), top, ui.Bold(22), ui.Bright), 10)
	if top.Y += 3; f.kind.Own.Like != "" {
		c.Label("starts from "+f.kind.Own.Like, top, ui.Regular(13), ui.Muted)
	}
	c.Label(f.reach(), box, ui.Regular(13), ui.Muted)
}

// reach says whom a change affects.
func (f frame) reach() string {
	count := 0
	for _, post := range f.session.Level().Guards {
		if strings.EqualFold(post.Kind, f.kind.Name) {
			count++
		}
	}
	switch {
	case f.hasHeirs(f.kind):
		return "Changes affect every " + f.kind.Name + ", and the kinds that start from him. To change only this guard, copy it first."
	case count > 1:
		return fmt.Sprintf("Changes affect all %d guards of this kind. To change only him, copy it first.", count)
	default:
		return "He is the only guard of this kind here. The editor's Guard tool posts more."
	}
}

// guards offers the level's guards or, in a crowd, those nearby.
func (f frame) guards() (items []widgets.Item) {
	guards := f.session.Sim.Guards
	if f.session.Crowded() {
		guards = f.session.Sim.Neighbours()
	}
	for _, g := range guards {
		if !g.Body().Gone {
			items = append(items, widgets.Item{Label: f.titleOf(g), Pick: func() { f.turnTo(g) }})
		}
	}
	return items
}

func (w *Workshop) turn(to int) { w.page, w.naming = page(to), nil }

func (f frame) drawTabs(row ui.Rect) {
	f.Kit.Tabs("workshop.page", row.CutLeft(440, gutter), pageNames, int(f.page), f.turn)
	now := "Now: " + strings.TrimSuffix(f.g.ModeName()+", "+f.c.Agent.Activity, ", ")
	ink := ui.Teal
	if halted := f.c.Agent.Halted.Text; halted != "" && f.g.Fault == "" {
		now, ink = inspect.Capital(halted), ui.Amber
	}
	f.c.RightAligned(f.c.Fit(now, ui.Regular(13), row.W), ui.Pt(row.Right(), row.Centre().Y), ui.Regular(13), ink)
}

// drawBar is the header and the tabs of a compact screen.
func (f frame) drawBar(row ui.Rect) {
	f.Kit.Button("workshop.close", row.CutLeft(52, gap), "Done", f.Close, widgets.Primary(true))
	f.Kit.Menu("workshop.page", row.CutLeft(84, gap), pageNames[f.page], func() (items []widgets.Item) {
		for i, name := range pageNames {
			items = append(items, widgets.Item{Label: name, Pick: func() { f.turn(i) }})
		}
		return items
	})
	f.Kit.Menu("workshop.more", row.CutRight(74, gap), "", func() []widgets.Item {
		return []widgets.Item{
			{Label: "Copy this kind", Pick: f.askName}, {Label: "Share", Pick: f.Share},
			{Label: f.timeLabel(), Pick: f.toggleTime}, {Label: "Restart", Pick: f.Restart},
		}
	}, widgets.Placeholder("More"))
	f.Kit.Menu("workshop.guard", row, f.titleOf(f.g), f.guards)
}

const nameField = "workshop.name"

func (f frame) askName() {
	f.naming = new(freeName(f.kind.Name, f.isKind))
	f.Kit.Ask(nameField)
}

func (w *Workshop) copyKind() {
	if g := w.guard(); g != nil && w.naming != nil {
		w.history.Report(w.copy(g, *w.naming))
		if w.naming = nil; w.page == workTab {
			w.page = bodyTab
		}
	}
}

func (f frame) drawNaming(box ui.Rect) {
	c, font := f.c, ui.Regular(13)
	if !c.Compact() {
		box = ui.Box(box.Centre().X-220, box.Y+90, 440, box.H)
	}
	c.Label("Name the new kind", box.Cut(30), ui.Bold(17), ui.Bright)
	text := fmt.Sprintf("He starts out just like a %s, and his file holds only what you change. This guard becomes the first of them.", f.kind.Name)
	box.Cut(c.Paragraph(c.Wrap(text, font, box.W), box, font, ui.Muted, false) + 2*gap)
	name := f.naming
	f.Kit.Field(nameField, box.Cut(c.Target(34)), *name, func(text string) error {
		text = strings.ToLower(strings.Join(strings.Fields(text), "-"))
		err := f.checkNewKind(text)
		if err == nil {
			*name = text
		}
		return err
	})
	box.Cut(2 * gap)
	buttons := look.Divide(box.Cut(c.Target(32)), gap, 1, 1)
	f.Kit.Button("workshop.make", buttons[0], "Make the copy", f.copyKind, widgets.Primary(true))
	f.Kit.Button("workshop.cancel", buttons[1], "Cancel", func() { f.naming = nil })
}

// drawFile shows the kind's text, as a designer would write it.
func (f frame) drawFile(box ui.Rect) {
	c, font := f.c, ui.Regular(13)
	box = look.Heading(c.Canvas, box, strings.ToUpper(path.Base(f.kind.File)), "Export saves it")
	c.Framed(box, 6, ui.Night, ui.Raised)
	box = box.Inset(10)
	var lines []string
	for line := range strings.Lines(f.text(f.kind.File)) {
		wrapped := c.Wrap(line, font, box.W-10)
		lines = append(append(lines, wrapped...), make([]string, 1-min(1, len(wrapped)))...)
	}
	f.Kit.Scroll("workshop.text", box, float64(len(lines))*font.LineHeight(), func(rest ui.Rect) {
		for _, line := range lines {
			ink := ui.Bright
			if strings.HasPrefix(line, "[") {
				ink = ui.Teal
			} else if strings.HasPrefix(line, "#") {
				ink = ui.Faint
			}
			if row := rest.Cut(font.LineHeight()); row.Overlaps(box) {
				c.Label(line, row, font, ink)
			}
		}
	})
}
