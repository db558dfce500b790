package classroom

import (
	"fmt"
	"strings"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/lessons"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
)

const factRow = 21

// drawMinds gives each of several guards a card, or spreads one guard over them all.
func (r *Room) drawMinds(c *ui.Canvas, box ui.Rect) {
	guards := r.player.moment().Guards
	card := func(share float64) ui.Rect {
		width := (box.W + 8) * share
		defer func() { box.X += width }()
		return panel(c, ui.Box(box.X, box.Y, width-8, box.H))
	}
	if len(guards) > 1 {
		for i := range guards {
			g, inner := &guards[i], card(1/float64(len(guards)))
			inner.H -= float64(len(g.Facts)) * factRow
			r.drawTree(c, look.Heading(c, inner, strings.ToUpper(g.Name), g.Note), i)
			drawFacts(c, ui.Box(inner.X, inner.Bottom(), inner.W, 0), g.Facts)
		}
		return
	}

	g := &guards[0]
	if g.Resources != nil {
		r.drawTree(c, look.Heading(c, card(0.34), "BEHAVIOR TREE", g.Note), 0)
		drawBeliefs(c, card(0.32), g)
		drawLedger(c, card(0.34), g)
		return
	}
	r.drawTree(c, look.Heading(c, card((stageWidth+8)/(box.W+8)), "BEHAVIOR TREE", g.Note), 0)
	side := card(1 - (stageWidth+8)/(box.W+8))
	drawBeliefs(c, side, g)
	treeview.DrawLegend(c, ui.Pt(side.X, side.Bottom()-10))
}

// drawTree shows a guard's tree, with this tick's aborts lit and its error flagged.
func (r *Room) drawTree(c *ui.Canvas, box ui.Rect, i int) {
	m, tree := r.player.moment(), &r.trees[i]
	g := &m.Guards[i]
	tree.Linger = 1
	tree.Show(treeview.Tree{
		Nodes: g.Nodes, Tick: int64(r.player.at),
		State: func(id bt.NodeID) bt.NodeState { return g.States[id] },
		Badges: func(id bt.NodeID) (badges []look.Symbol) {
			for _, line := range r.player.Lines[:m.Lines] {
				if e := &line.Event; e.Kind == trace.Error && e.Tick == m.Tick && e.Agent == g.Name && bt.NodeID(e.Index) == id {
					badges = append(badges, look.Symbol{Shape: ui.Diamond, Ink: ui.Red, Name: e.Reason})
				}
			}
			return badges
		},
	})
	for _, id := range g.Aborted {
		tree.Flash(id)
	}
	tree.Draw(c, box)
}

// drawBeliefs draws his modes or his machine, if he has either, above his facts.
func drawBeliefs(c *ui.Canvas, box ui.Rect, g *lessons.Guard) {
	if g.Modes != nil {
		box = look.Heading(c, box, "MODES", "and their utility")
		width := (box.W + 6) / float64(len(g.Modes))
		for i, mode := range g.Modes {
			look.State(c, ui.Box(box.X+float64(i)*width, box.Y+3, width-6, 26), fmt.Sprint(mode.Name, " ", mode.Score), mode.Active, modeColor(mode.Name))
		}
		box.Y += 38
	}
	if g.Chart != nil {
		note := ""
		if g.State == "" {
			note = "not running"
		}
		box = look.Heading(c, box, strings.ToUpper(g.Chart.Name)+" MACHINE", note)
		look.Machine(c, look.MachineChips(box, g.Chart, 26), g.Chart, g.State)
		box.Y += 58
	}
	drawFacts(c, look.Heading(c, box, "FACTS", fmt.Sprint("snapshot ", g.Snapshot)), g.Facts)
}

// modeColor is the colour that the game gives to its mode of the same name.
func modeColor(name string) ui.Color {
	for mode := range guard.Calm {
		if mode.String() == name {
			return view.ModeColor(mode)
		}
	}
	return ui.Gold
}

func drawFacts(c *ui.Canvas, box ui.Rect, facts []lessons.Fact) {
	for i, fact := range facts {
		row := ui.Box(box.X, box.Y+float64(i)*factRow, box.W, factRow-2)
		y, ink := row.Centre().Y, ui.Bright
		if fact.Fresh {
			c.Rounded(ui.Box(row.X-4, row.Y, row.W+8, row.H), 4, ui.Fade(ui.Gold, 0.14))
			ink = ui.Gold
		}
		c.Text(fact.Name, ui.Pt(row.X, y), look.Body, ui.Muted)
		x := row.X + row.W*0.3
		x += c.Text(fmt.Sprint(fact.Value), ui.Pt(x, y), look.Heavy, ink) + 8
		origin := strings.TrimPrefix(fmt.Sprintf("%s, version %d", fact.Source, fact.Version), ", ")
		c.RightAligned(c.Fit(origin, look.Small, row.Right()-x), ui.Pt(row.Right(), y), look.Small, ui.Faint)
	}
}

// drawLedger draws who owns each resource, and every command that is not yet settled.
func drawLedger(c *ui.Canvas, box ui.Rect, g *lessons.Guard) {
	const resourceRow, ownerAt = 28, 84
	box = look.Heading(c, box, "RESOURCES", "owner and generation")
	for i, resource := range g.Resources {
		symbol, y := look.Resource(i, resource.Name), box.Y+resourceRow/2
		c.Mark(symbol.Shape, ui.Pt(box.X+6, y), 10, symbol.Ink)
		c.Text(symbol.Name, ui.Pt(box.X+18, y), look.Heavy, symbol.Ink)
		look.Owner(c, ui.Box(box.X+ownerAt, y-11, box.W-ownerAt, 22), symbol, resource.Owner, resource.Generation, resource.Stopping)
		box.Y += resourceRow
	}
	box.Y += 6
	box = look.Heading(c, box, "COMMANDS", "instance and phase")
	if len(g.Commands) == 0 {
		c.Text("none", ui.Pt(box.X, box.Y+factRow/2), look.Body, ui.Faint)
	}
	for i, command := range g.Commands {
		y, instance := box.Y+(float64(i)+0.5)*factRow, "no instance"
		if command.Instance != 0 {
			instance = fmt.Sprint("instance ", command.Instance)
		}
		c.Text(fmt.Sprintf("C%d  %s", command.ID, command.Action), ui.Pt(box.X, y), look.Heavy, ui.Bright)
		c.Text(instance, ui.Pt(box.X+box.W*0.43, y), look.Body, ui.Muted)
		symbol := phaseSymbol(command.Phase)
		width := c.RightAligned(command.Phase.String(), ui.Pt(box.Right(), y), look.Body, symbol.Ink)
		c.Mark(symbol.Shape, ui.Pt(box.Right()-width-9, y), 9, symbol.Ink)
	}
}

func phaseSymbol(phase action.Phase) look.Symbol {
	switch {
	case phase.Waiting():
		return look.Symbol{Shape: ui.Hourglass, Ink: ui.Gold}
	case phase == action.Running:
		return look.Running
	case phase == action.Cancelling:
		return look.Aborted
	case phase == action.Succeeded:
		return look.Succeeded
	default:
		return look.Failed
	}
}
