"""Runs position files: "here is the table, what does the bot do?\""""
