package treeview

import (
	"fmt"
	"math"
	"strings"

	"offguard/ai/bt"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

var thrashing = look.Symbol{Shape: ui.Bolt, Ink: ui.Red, Name: "thrashing"}

// drawRow draws a node's handle, name, badges and remark.
func (v *View) drawRow(c *ui.Canvas, id bt.NodeID) {
	k, row, handle := v.scale(), v.rowBox(id), v.handle(id)
	if v.isFolded(id) {
		c.Mark(ui.Triangle, handle, 8*k, ui.Muted)
	} else if v.below(id) > 0 {
		c.Turned(ui.Triangle, handle, 7*k, math.Pi/2, ui.Faint)
	}

	right, font := row.Right()-6, ui.Regular(11*k)
	x := v.drawName(c, id, ui.Box(row.X+handleWidth*k, row.Y, right-row.X-handleWidth*k, row.H)) + 7*k
	write := func(text string, ink ui.Color) {
		if text != "" && x < right {
			x += c.Text(c.Fit(text, font, right-x), ui.Pt(x, handle.Y), font, ink) + 7*k
		}
	}
	for _, badge := range v.badges(id) {
		if x+10*k < right {
			c.Mark(badge.Shape, ui.Pt(x+5*k, handle.Y), 10*k, badge.Ink)
			x += 13 * k
			write(badge.Name, badge.Ink)
		}
	}
	if v.isFolded(id) {
		write(fmt.Sprint("+", v.below(id)), ui.Muted)
	}
	if v.glow(id) > 0 {
		write("aborted", look.Aborted.Ink)
	}
	write(describe(&v.tree.Nodes[id]), ui.Faint)
}

// drawName draws a node's pill, and returns its right edge. A condition's is round.
func (v *View) drawName(c *ui.Canvas, id bt.NodeID, row ui.Rect) float64 {
	k, node, state := v.scale(), &v.tree.Nodes[id], v.state(id)
	mark, font, fill, ink := look.Node(state), ui.Regular(12*k), ui.Raised, ui.Muted
	if state.Active {
		font, fill, ink = ui.Bold(12*k), look.Lit, ui.Bright
	}
	if state.Active && node.Kind == bt.KindAction {
		fill, ink, mark.Ink = ui.Teal, ui.Night, ui.Night
	}
	name, height, radius, y := node.Name, min(row.H-2, 19*k), 3*k, row.Centre().Y
	if node.Kind == bt.KindCondition {
		name, radius = name+"?", height/2
	}
	name = c.Fit(name, font, row.W-28*k)
	pill := ui.Box(row.X, y-height/2, c.Measure(name, font)+27*k, height)
	if glow := v.glow(id); glow > 0 {
		c.Rounded(pill.Inset(-1), radius+1, ui.Fade(look.Aborted.Ink, 0.3+0.7*glow))
	}
	c.Rounded(pill, radius, fill)
	c.Mark(mark.Shape, ui.Pt(row.X+10*k, y), 9*k, mark.Ink)
	c.Text(name, ui.Pt(row.X+19*k, y), font, ink)
	return pill.Right()
}

// badges are the host's, after a flag for thrashing at the node or folded away below it.
func (v *View) badges(id bt.NodeID) (badges []look.Symbol) {
	end := id + 1
	if v.isFolded(id) {
		end = v.places[id].end
	}
	for n := id; n < end && badges == nil; n++ {
		if v.below(n) > 0 && v.state(n).Thrashing {
			badges = append(badges, thrashing)
		}
	}
	if v.tree.Badges != nil {
		badges = append(badges, v.tree.Badges(id)...)
	}
	return badges
}

// describe gives a node's type, if its name hides that, and its scripts and ports.
func describe(node *bt.NodeInfo) string {
	var words []string
	switch {
	case node.Kind == bt.KindSubTree:
		words = append(words, "SubTree")
	case node.Chart != nil:
		words = append(words, "state machine")
	case node.ID != node.Name && !strings.HasPrefix(node.ID, "Script"):
		words = append(words, node.ID)
	}
	for _, binding := range node.Bindings {
		text, err := binding.Text()
		switch name, line := binding.Name(), strings.Join(strings.Fields(text), " "); {
		case err != nil || line == "":
		case name == "code":
			words = append(words, line)
		case bt.IsAttribute(name) || name == "if":
			words = append(words, name+" "+line)
		case !strings.Contains(text, " "):
			words = append(words, name+"="+text)
		}
	}
	return strings.Join(words, "  ")
}
