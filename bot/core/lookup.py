"""What one action may see of its campaign: who its caller is there, and whom a typed name means."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from bot.core.caller import Caller
from bot.core.names import EVERYONE, THE_PARTY, mentioned_user, players_called
from bot.core.questions import Question, Reading, Whose
from bot.store import Sql, campaigns, fights, holders, new_campaigns
from bot.store.campaigns import Campaign
from bot.store.holders import Listed
from bot.store.records import STASH, Character, Holder
from rules.engine.game import Game
from rules.games.registry import DEFAULT_GAME
from rules.refusal import Ambiguous, Refusal
from rules.text.lists import split_among, split_list
from rules.text.names import by_later_word, clean_name, pick
from rules.text.spelling import fold
from rules.text.wording import quoted, series

H = TypeVar("H", bound=Holder)

Who = str | int | None  # a typed name, an id from a button, or the caller's active character

_BUT = re.compile(r"(?i)(.+?),? (?:(?:but|except|minus|without|not)(?: for)? |[-−] ?)(.+)")
_MARKED_DEAD = re.compile(r"(?i)(.+?) ?\(dead\)")
NOBODY_IN_THE_PARTY = "Nobody is in the party yet. /newchar makes a character, and /party muster picks who is in."


class NeedsWriter(Exception):
    """Raised on the reader, to start the action over on the writer."""


class Lookup:
    """The half of a unit of work that finds holders, and checks who may act on them."""

    def __init__(self, sql: Sql, caller: Caller, *, writing: bool) -> None:
        self.sql = sql
        self.caller = caller
        self.writing = writing
        self._loaded: dict[int, Holder] = {}

    def need_writer(self) -> None:
        """A reading action that finds it must write starts over on the writer. Call this before any dice."""
        if not self.writing:
            raise NeedsWriter

    # The campaign

    @property
    def guild_id(self) -> int:
        if self.caller.guild_id is None:
            raise Refusal("Characters and campaigns live in a server that Oddkeeper has joined. Try it there.")
        return self.caller.guild_id

    @cached_property
    def campaign(self) -> Campaign:
        if campaign := campaigns.in_channel(self.sql, self.guild_id, self.caller.home_channel_id):
            return campaign
        self.need_writer()
        return new_campaigns.default_campaign(self.sql, self.guild_id)

    @property
    def game(self) -> Game:
        return self.campaign.game

    @property
    def game_or_default(self) -> Game:
        """For what works outside a server too."""
        return DEFAULT_GAME if self.caller.guild_id is None else self.game

    # Who may

    @property
    def is_referee(self) -> bool:
        if not self.caller.referees(self.campaign):
            return False
        self.caller.refereed_campaign_id = self.campaign.id
        return True

    def require_referee(self, doing: str) -> None:
        if not self.is_referee:
            has_one = self.campaign.referees or self.campaign.referee_roles
            advice = (
                "/campaign show says who that is."
                if has_one
                else "Someone with Manage Server is one, and can name others with /campaign referee."
            )
            raise Refusal(f"Only a referee can {doing}. {advice}")

    def runs(self, character: Character) -> bool:
        return (character.player_id == self.caller.user_id and not character.hidden) or self.is_referee

    def knows_of(self, holder: Holder | Listed) -> bool:
        """To a player, a hidden NPC does not exist."""
        return not holder.hidden or self.is_referee

    def require_control(self, holder: H) -> H:
        if isinstance(holder, Character):
            if not self.runs(holder):
                way = " Either can move their goods to the stash." if holder.status == "dead" else ""
                raise Refusal(f"{holder.name} is another player's character. Only they or a referee can do that.{way}")
        elif not (self.is_referee or holders.in_party(self.sql, self.campaign, self.caller.user_id)):
            raise Refusal(
                f"{holder.name} is for those with a character in the party. "
                "/newchar makes one, and a referee's /party muster brings back one who is away."
            )
        return holder

    # Finding holders. Looking is free; `own` and `own_holder` are for acting.

    def listed(self) -> list[Listed]:
        return list(filter(self.knows_of, holders.listed(self.sql, self.campaign)))

    def named(self, name: str) -> Holder | None:
        """By the whole name."""
        found = holders.by_name(self.sql, self.campaign, name)
        return found if found and self.knows_of(found) else None

    def active(self) -> Character | None:
        found = holders.active(self.sql, self.campaign, self.caller.user_id)
        return self._known(found) if found and self.knows_of(found) else None

    def holder(self, who: Who, *, whole_name: bool = False, characters_only: bool = False) -> Holder:
        if isinstance(who, int):
            found = self._loaded.get(who) or holders.by_id(self.sql, self.campaign, who)
            if found and self.knows_of(found):
                return self._known(found)
            raise Refusal("That character is gone, or belongs to another campaign than this channel's.")
        if who is None or not who.strip():
            if character := self.active():
                self.caller.premises.take_active(character)
                return character
            if self.is_referee:
                members = [listed.name for listed in self.listed() if listed.status == "party"]
                raise Whose(members if characters_only else [STASH, *members])
            raise Refusal("You have no character here yet. /newchar makes one.")
        if found := self.named(who):
            if isinstance(found, Character) and found.status == "dead" and not whole_name:
                self._ask_about_heirs(found, who)
            return self._known(found)
        if (marked := _MARKED_DEAD.fullmatch(who.strip())) and (found := self.named(marked[1])):
            return self._known(found)
        if fold(who) in THE_PARTY and not characters_only:
            sentence = "This takes one name. What the party shares is in the stash, and /party inventory shows it all."
            raise Ambiguous(sentence, who, {"The stash": "stash"})
        if "," in who or fold(who) in THE_PARTY:
            raise Refusal("This takes one name. Use the command once for each.")
        everyone = self.listed()
        if not whole_name and (played := self.played_by(who, everyone)):
            return self._known(played)
        names = {listed.name: listed.id for listed in everyone if listed.player_id or not characters_only}
        what = "character" if characters_only else "character or container"
        bare = re.sub("(?i)^the ", "", who.strip())
        typed = bare if bare != who.strip() and not any(fold(name).startswith(fold(who)) for name in names) else who
        if not whole_name and (by_word := by_later_word(typed, names)):
            return self.holder(names[by_word])
        return self.holder(pick(typed, names, what, whole=whole_name, advice="" if names else "/newchar makes one."))

    def _ask_about_heirs(self, dead: Character, typed: str) -> None:
        """With Pip dead, `pip` may well be Pip II, or Young Pip."""
        if heirs := [one.name for one in self.party() if f" {fold(dead.name)} " in f" {fold(one.name)} "]:
            meanings = {**{heir: heir for heir in heirs}, f"{dead.name}, who is dead": f"{dead.name} (dead)"}
            raise Ambiguous(f"{dead.name} is dead. Did you mean {series(heirs, 'or')}?", typed, meanings)

    def played_by(self, who: str, everyone: list[Listed]) -> Character | None:
        """The active character of the player whom this means, if it means one. That wins over the start of a name."""
        if user_id := mentioned_user(who, self.caller):
            user_ids = [user_id]
        else:
            players = {listed.player_id for listed in everyone if listed.player_id}
            user_ids = players_called(self.sql, self.campaign.id, typed=who, among=players, caller=self.caller)
        found = [active for user_id in user_ids if (active := holders.active(self.sql, self.campaign, user_id))]
        played = {character.name: character for character in found if self.knows_of(character)}
        if len(played) > 1:
            raise Ambiguous(
                f"More than one player is called {quoted(who)}. Whose?", who, {name: name for name in played}
            )
        if user_ids and not played:
            whose = "You have" if user_ids == [self.caller.user_id] else "That player has"
            raise Refusal(f"{whose} no active character here. /newchar makes one, or give a character's name.")
        return next(iter(played.values()), None)

    def character(self, who: Who, *, whole_name: bool = False) -> Character:
        found = self.holder(who, whole_name=whole_name, characters_only=True)
        if not isinstance(found, Character):
            raise Refusal(f"{found.name} is not a character. /inventory shows what it holds.")
        return found

    def own(self, who: Who) -> Character:
        return self.require_control(self.character(who))

    def own_holder(self, who: Who) -> Holder:
        return self.require_control(self.holder(who))

    def two_ends(self, source: Who, to: str) -> tuple[Holder, Holder]:
        giver, receiver = self.own_holder(source), self.holder(to)
        if not isinstance(receiver, Character):
            self.require_control(receiver)
        if giver.id == receiver.id:
            sentence = f"{giver.name} is at both ends of that gift. To take from the stash, add from:stash."
            raise Question(sentence, [Reading("From the stash", {"source": STASH})] if source is None else [])
        return giver, receiver

    def party(self) -> list[Character]:
        if len(self._loaded) > 1:  # a rest asks four times
            members = [self._loaded.get(member_id) for member_id in holders.party_ids(self.sql, self.campaign)]
            if len(characters := [member for member in members if isinstance(member, Character)]) == len(members):
                return characters
        return self.known(holders.party(self.sql, self.campaign))

    def common_holders(self) -> list[Holder]:
        """The stash, and then the containers."""
        return [*self.known(holders.containers(self.sql, self.campaign))]

    def several(self, names: str | None, *, to_help: bool = False) -> list[Character]:
        """Names separated by commas, or `party`. One of the party may help any other."""
        found: dict[int, Character] = {}
        distinct = {fold(name): name for name in self.split(names)}
        for name in distinct.values() or [""]:  # a blank name is the active character
            named = self.party() if self.means_the_party(name) else [self.character(name)]
            found |= {character.id: character for character in named}
        if not found:
            raise Refusal(NOBODY_IN_THE_PARTY)
        may_help = to_help and holders.in_party(self.sql, self.campaign, self.caller.user_id)
        return [
            one if may_help and one.status in ("party", "dead") else self.require_control(one) for one in found.values()
        ]

    def split(self, names: str | None, *, among: Sequence[str] = ()) -> list[str]:
        """`Ann, Bob and Cy`. Only an "and", or `everyone but Bob`, needs a look at who is here."""
        but = _BUT.fullmatch(names or "")
        if but and fold(but[1]) in THE_PARTY and not self.named(but[0]):
            left_out = {self.character(name).name for name in self.split(re.sub(r"(?:,|(?= )) ?[-−] ?", ", ", but[2]))}
            everyone = among if among and fold(but[1]) in EVERYONE else [member.name for member in self.party()]
            if rest := [name for name in everyone if name not in left_out]:
                return rest
            raise Refusal("That leaves nobody.")
        if re.search(r"(?:^|[,;] ?)[-−] ?[^\W\d]", names or "") and not self.named(names or ""):
            raise Refusal("A minus leaves someone out only after the party, as in: party, -Bo.")
        if not re.search(r"(?i)\band |& ", names or ""):
            return [name for entry in split_list(names or "") for name in self._without_commas(entry)]
        fight = fights.open_in(self.sql, self.campaign.id, self.caller.channel_id)
        foes = [foe.name for foe in fight.foes] if fight else []
        return split_among(names or "", [*(listed.name for listed in self.listed()), *foes])

    def _without_commas(self, entry: str) -> list[str]:
        """`Ann Bo` is two names, if each word is in that of a different character."""
        words = re.split(r" [+/] | ", entry)
        if len(words) < 2 or not all(word.isalpha() for word in words):
            return [entry]
        names = [fold(listed.name).split() for listed in self.listed() if listed.player_id]
        owners = [{place for place, name in enumerate(names) if fold(word) in name} for word in words]
        are_apart = all(owners) and len(set().union(*owners)) == sum(map(len, owners))
        return words if are_apart else [entry]

    def means_the_party(self, name: str) -> bool:
        return fold(name) in THE_PARTY and not self.named(name)

    def free_name(self, typed: str, renaming: Holder | None = None) -> str:
        name = clean_name(typed)
        if split_list(name) != [name]:
            raise Refusal("A name can't have a comma or a semicolon, since those separate names in a list.")
        if fold(name) in ("stash", "party"):
            raise Refusal("The names stash and party are taken by the bot. Pick another.")
        taken = self.named(name)
        if taken and not (renaming and renaming.id == taken.id):
            fate = ", who is dead" if isinstance(taken, Character) and taken.status == "dead" else ""
            raise Refusal(f"This campaign already has {taken.name}{fate}. Pick another name.")
        return name

    def known(self, found: Iterable[H]) -> list[H]:
        """Holders loaded by a query of the store's, made ready to be saved."""
        return [self._known(holder) for holder in found]

    def _known(self, holder: H) -> H:
        self.caller.premises.take_holder(holder)
        self._loaded[holder.id] = holder
        self.caller.met_hidden_npc |= holder.hidden
        return holder
