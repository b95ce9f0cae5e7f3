package main

type labCommands struct{}
