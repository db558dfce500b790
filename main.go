//go:build !js

// Offguard is a stealth game whose guards show how they think.
package main

import (
	"os"

	"offguard/game/cli"
	"offguard/game/scene"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, scene.Run)) }
