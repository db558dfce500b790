// Offguard is a stealth game whose guards show how they think.
package main

import (
	"offguard/game/page"
	"offguard/game/scene"
)

func main() { page.Run(scene.Run) }
