import { Catalogue, type StarterFile } from '@chessdrills/drills';
import table from '../../../data/openings.tsv';
import caroKann from '../../../data/starters/caro-kann.pgn';
import classical from '../../../data/starters/classical.pgn';
import d5Sidelines from '../../../data/starters/d5-sidelines.pgn';
import e4Sidelines from '../../../data/starters/e4-sidelines.pgn';
import italian from '../../../data/starters/italian.pgn';
import najdorf from '../../../data/starters/najdorf.pgn';
import queensGambit from '../../../data/starters/queens-gambit.pgn';
import ruyLopez from '../../../data/starters/ruy-lopez.pgn';

const FILES: Record<StarterFile, string> = {
  italian,
  'ruy-lopez': ruyLopez,
  'e4-sidelines': e4Sidelines,
  'queens-gambit': queensGambit,
  classical,
  'caro-kann': caroKann,
  'd5-sidelines': d5Sidelines,
  najdorf,
};

export const bundledCatalogue = () => new Catalogue(table, (file) => FILES[file]);
