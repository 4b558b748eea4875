// Package runtime holds what compiled code needs from Go itself.
package runtime
