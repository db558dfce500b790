// Offguard is a stealth game whose guards show how they think.
package main

import "offguard/game/commands/page"

func main() { page.Run() }
