package main

import . "example.com/quest/log"

var first = Note("a.var") + second

func init() { Note("a.init") }
