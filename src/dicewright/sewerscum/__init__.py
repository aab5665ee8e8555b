"""Sewerscum of Sanzibar, a co-operative goblin sewer crawl."""
