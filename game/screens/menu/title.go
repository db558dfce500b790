package menu

import (
	"slices"

	"offguard/overlay/ui"
)

func (m *Menu) drawTitle(c *ui.Canvas) {
	var items []item
	if m.Saved != "" {
		items = append(items, item{"title.continue", "Continue", m.Saved, m.host.Continue})
	}
	items = append(items,
		item{"title.missions", "Missions", m.tally(), func() { m.push(Missions) }},
		item{"title.heists", "Heists", "A new one every day", func() { m.push(Heists) }},
		item{"title.watch", "Keep watch", m.watchTally(), func() { m.push(Watch) }},
		item{"title.sandbox", "Sandbox", "Build while you play", func() { m.push(Sandbox) }},
		item{"title.lessons", "Lessons", "How the guards think", func() { m.push(Lessons) }},
		item{"title.crowd", "Crowd", "Up to 20,000 guards", func() { m.push(Crowd) }},
	)
	if m.LastRun != "" {
		items = append(items, item{"title.replay", "Last run", m.LastRun, m.offerLastRun})
	}
	if len(m.Saves) > 0 {
		items = append(items, item{"title.saves", "Saves", "Runs, replays and maps", func() { m.push(Saves) }})
	}
	items = append(items, item{"title.settings", "Settings", "", func() { m.push(Settings) }})
	if m.CanQuit {
		items = append(items, item{"title.quit", "Quit", "", m.host.Quit})
	}
	logo, tagline := pick(c, 84, 54), pick(c, 52, 28)
	column, abreast := m.itemColumn(c, 420, logo+tagline, items)
	drawLogo(c, column.Cut(logo))
	c.Label("Sneak in, take the loot, and watch the guards think.", ui.Box(column.X+4, column.Cut(tagline).Y, column.W-4, 26), ui.Regular(pick(c, 15, 12)), ui.Gold)
	m.drawItems(c, column, abreast, items)
}

func (m *Menu) offerLastRun() {
	m.Ask("Your last run", m.LastRun+". Anyone who drops its replay on the game sees exactly what you did.",
		Answer{"watch", "Watch it", m.host.WatchReplay}, Answer{"export", "Export it", m.host.ExportReplay}, Answer{"cancel", "Cancel", nil})
}

func (m *Menu) drawPause(c *ui.Canvas) {
	prompts := m.reader.Prompts()
	items := []item{
		{"pause.resume", "Resume", prompts.Pick("Esc", "B"), m.back},
		{"pause.save", "Quick save", prompts.Pick("F5", ""), m.host.QuickSave},
		{"pause.load", "Quick load", prompts.Pick("F9", ""), m.host.QuickLoad},
		{"pause.restart", "Restart", m.restartKey(), m.host.Restart},
		{"pause.edit", "Edit this level", prompts.Pick("F8", ""), m.host.Edit},
		{"pause.workshop", "Make a guard", prompts.Pick("F10", ""), m.host.Workshop},
		{"pause.share", "Share this level", "", m.host.Share},
		{"pause.export", "Export replay", "", m.host.ExportReplay},
		{"pause.settings", "Settings", "", func() { m.push(Settings) }},
		{"pause.leave", "Quit to title", "", func() { m.host.Leave(Title) }},
	}
	if m.Undo != "" {
		items = slices.Insert(items, 4, item{"pause.undo", "Go back to " + m.Undo, prompts.Pick("Ctrl+Z", ""), m.host.Undo})
	}
	head := pick(c, 80, 56)
	column, abreast := m.itemColumn(c, 360, head, items)
	text := column.Cut(head)
	text.CutLeft(0, 4)
	c.Label("Paused", text.Cut(head*0.55), ui.Bold(pick(c, 30, 24)), ui.Bright)
	c.Label(m.Playing, text.Cut(head*0.33), ui.Regular(pick(c, 15, 13)), ui.Gold)
	m.drawItems(c, column, abreast, items)
}
