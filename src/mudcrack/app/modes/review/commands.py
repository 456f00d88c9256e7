from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.places import Trial


class GoToMoment(Command):
    index: int


class ShowWhatHappens(Command):
    pass


class BeginTrial(Command):
    trial: Trial
