/** As lichess exports a study. */
export const STUDY = `[Event "Club repertoire: Italian"]
[Site "https://lichess.org/study/abcdefgh/aaaaaaaa"]
[Result "*"]
[Variant "Standard"]
[StudyName "Club repertoire"]
[ChapterName "Italian"]
[Orientation "white"]

{ Open games first. } 1. e4 { [%csl Gd5][%cal Ge2e4,Gd2d4] } 1... e5 2. Nf3 { Attacks the pawn. } { [%cal Gf3e5] }
(2. Qh5? { Too early for the queen. } 2... Nc6 3. Bc4) 2... Nc6 (2... f6? { Damiano's mistake. } 3. Nxe5! { Opens the diagonal. })
3. Bc4 { Eyes f7, à la Greco. } (3. Bb5 { Also good. } 3... a6 4. Ba4) 3... Bc5 4. c3 *


[Event "Club repertoire: Trap"]
[Result "*"]
[StudyName "Club repertoire"]
[ChapterName "Trap"]
[FEN "r1bqkbnr/ppp2ppp/2np4/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4"]
[SetUp "1"]
[Orientation "white"]

4. O-O Bg4 5. h3 *
`;
