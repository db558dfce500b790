// Package e2e tests the built game from outside: the window under Xvfb, with
// real X input, and the page in headless Chromium. Run it with make e2e.
//
// OFFGUARD_SCREENSHOTS names a folder in which to keep screenshots, and
// OFFGUARD_CHROMIUM a browser to use in place of chromium.
package e2e
