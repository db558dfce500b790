package overlay

import (
	"fmt"

	"offguard/ai/action"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
)

// Part is one section of the panels.
type Part uint8

// The parts.
const (
	ModesPart Part = iota
	UtilityPart
	TreePart
	MachinePart
	ResourcesPart
	CommandsPart
	FactsPart
	EventsPart // everyone's
	LegendPart // of the tree's marks, at the foot of the box
)

// DrawPart paints one section for the selected agent, for a screen that lays them out itself. Nothing
// in it leads to another panel. It returns the height that it took: none if the agent has nothing
// for it, and the whole box for the tree, the events and the legend. [Overlay.Point] moves the tree.
func (o *Overlay) DrawPart(c *ui.Canvas, part Part, box ui.Rect) (height float64) {
	f := &frame{model: &o.model, c: c, still: true}
	if f.a = f.agent(); f.a == nil {
		return 0
	}
	rest := box
	o.parted = true
	switch hosted := f.a.Hosted(); {
	case part == ModesPart:
		drawModes(f, &rest)
	case part == UtilityPart && len(f.a.Modes) > 0:
		drawUtility(f, rest.Cut(sectionHeight(len(f.a.Modes))))
	case part == TreePart && f.a.Tree.Nodes != nil:
		f.tree.drawBare(c, rest.Cut(rest.H), f.a, 0)
	case part == MachinePart && f.a.Machine != nil:
		drawStandalone(f, rest.Cut(rest.H))
	case part == MachinePart && hosted != nil:
		drawHosted(f, rest.Cut(hostedHeight(f)), hosted)
	case part == ResourcesPart:
		drawResources(f, rest.Cut(resourcesHeight(f)))
	case part == CommandsPart && len(f.a.Resources) > 0:
		drawCommands(f, rest.Cut(sectionHeight(max(1, len(f.a.Commands)))))
	case part == FactsPart && len(f.a.Facts) > 0:
		drawBlackboard(f, rest.Cut(min(rest.H, sectionHeight(len(f.a.Facts)))))
	case part == EventsPart:
		drawStory(f, rest.Cut(rest.H), o.lit)
	case part == LegendPart && !c.Compact():
		treeview.DrawLegend(c, ui.Pt(box.X, rest.Cut(rest.H).Bottom()-legendHeight/2), box.Right())
	}
	return box.H - rest.H
}

// drawCommands lists the agent's entries in the ledger.
func drawCommands(f *frame, box ui.Rect) {
	c := f.c
	if box = look.Heading(c, box, "COMMANDS", "instance and phase"); len(f.a.Commands) == 0 {
		c.Label("none", box.Cut(lineHeight), look.Body, ui.Faint)
	}
	for _, command := range f.a.Commands {
		row, instance, symbol := box.Cut(lineHeight), "no instance", phaseSymbol(command.Phase)
		if command.Instance != 0 {
			instance = fmt.Sprint("instance ", command.Instance)
		}
		c.Label(fmt.Sprintf("C%d  %s", command.ID, command.Action), row.CutLeft(box.W*0.4, 4), look.Heavy, ui.Bright)
		row.CutRight(c.RightAligned(command.Phase.String(), ui.Pt(row.Right(), row.Centre().Y), look.Body, symbol.Ink), 0)
		c.Mark(symbol.Shape, row.CutRight(18, 0).Centre(), 9, symbol.Ink)
		c.Label(instance, row, look.Body, ui.Muted)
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
