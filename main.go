//go:build !js

// Offguard is a stealth game whose guards show how they think.
package main

import (
	"os"

	"offguard/game/commands/cli"
	"offguard/game/keeping/session"
	"offguard/game/screens/scene"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, openWindow)) }

func openWindow(s *session.Session, lesson string, report func(status any) error) error {
	return scene.Run(scene.Launch{Session: s, Lesson: lesson, Report: report, Page: os.Getenv(cli.PageVariable)})
}
