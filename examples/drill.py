"""Plays "count the square" in a terminal, over the Chess Drills gRPC API. The key needs the scope "drills".

Generate the code from the site's protos into this folder, as /developers/clients shows. Then:
    CHESSDRILLS_SERVER=127.0.0.1:50051 CHESSDRILLS_KEY=cdk_... python drill.py
For TLS, put https:// in front of the server's address.
"""

import os
import re
import sys
import time

import grpc
from chessdrills.api.v1 import drill_pb2, drill_pb2_grpc

SERVER = os.environ.get("CHESSDRILLS_SERVER", "127.0.0.1:50051")
KEY = os.environ.get("CHESSDRILLS_KEY")


def connect():
    if SERVER.startswith("https://"):
        return grpc.secure_channel(SERVER.removeprefix("https://"), grpc.ssl_channel_credentials())
    return grpc.insecure_channel(SERVER)


def call(method, request):
    """Waits out a rate limit, and ends the program on any other failure."""
    while True:
        try:
            return method(request, metadata=[("authorization", f"Bearer {KEY}")], timeout=30)
        except grpc.RpcError as error:
            trailers = dict(error.trailing_metadata() or ())
            if error.code() != grpc.StatusCode.RESOURCE_EXHAUSTED or "retry-after" not in trailers:
                # A failure that never reached the site has a status, but no reason.
                sys.exit(f"{trailers.get('chessdrills-reason', error.code().name)}: {error.details()}")
            print(f"Too many calls. Waiting {trailers['retry-after']} s.", flush=True)
            time.sleep(int(trailers["retry-after"]))


def draw_board(fen, squares):
    """White's pieces are capitals, and the squares to count are in brackets."""
    placement, turn, *_ = fen.split()
    for rank, text in zip("87654321", placement.split("/")):
        pieces = re.sub(r"\d", lambda empty: "." * int(empty[0]), text)
        cells = (f"[{piece}]" if file + rank in squares else f" {piece} " for file, piece in zip("abcdefgh", pieces))
        print(rank, "".join(cells))
    print(f"   a  b  c  d  e  f  g  h\n{'White' if turn == 'w' else 'Black'} to move. FEN: {fen}")


def read_answer(squares):
    """Returns None if the player stops, or the input ends."""
    counts = {}
    for square in squares:
        while square not in counts:
            try:
                line = input(f"{square}> ").strip()
            except (EOFError, KeyboardInterrupt):
                return None
            if line == "q":
                return None
            if typed := re.fullmatch(r"(1[0-6]|\d)\s+(1[0-6]|\d)", line):
                counts[square] = {"white": int(typed[1]), "black": int(typed[2])}
            else:
                print('Type two numbers from 0 to 16, such as "2 1", or q to stop.')
    return {"counts": {"by_square": counts}}


def print_verdict(verdict):
    print("Right." if verdict.error == 0 else f"Off by {verdict.error}.")
    for solution in verdict.count.squares:
        square, right, given = solution.asked.square, solution.asked.counts, solution.given
        print(f"{square}: White {right.white}, Black {right.black}. You said {given.white} {given.black}.")
        for sentence in [*(piece.reason for piece in solution.pieces), solution.reason]:
            if sentence:
                print(f"  {sentence}")


def play(drills):
    print('How many white and black pieces attack or defend each square? Type "2 1", or q to stop.')
    errors = []
    while True:
        exercise = {"count": {}, "focus": "FOCUS_MY_LEVEL", "new_sitting": not errors}
        question = call(drills.AskQuestion, drill_pb2.AskQuestionRequest(exercise=exercise)).question
        print(f"\nQuestion {len(errors) + 1}")
        draw_board(question.fen, question.count.squares)
        answer = read_answer(question.count.squares)
        if answer is None:
            break
        request = drill_pb2.AnswerQuestionRequest(question_id=question.id, answer=answer)
        verdict = call(drills.AnswerQuestion, request).verdict
        print_verdict(verdict)
        errors.append(verdict.error)
        # The sitting's last verdict has a summary.
        if verdict.HasField("summary"):
            break
    print(f"\n{errors.count(0)} of {len(errors)} right.")
    for own in call(drills.GetRatings, drill_pb2.GetRatingsRequest()).ratings:
        if own.drill == "count":
            print(f"Your rating: {own.rating}{' (provisional)' if own.provisional else ''}")


if __name__ == "__main__":
    if not KEY:
        sys.exit('Set CHESSDRILLS_KEY to a key with the scope "drills".')
    with connect() as channel:
        play(drill_pb2_grpc.DrillServiceStub(channel))
