"""Phrase-structure trees and their heads."""
