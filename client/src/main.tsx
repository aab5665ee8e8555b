import "@fontsource/alegreya-sans/latin-400.css";
import "@fontsource/alegreya-sans/latin-400-italic.css";
import "@fontsource/alegreya-sans/latin-700.css";
import "@fontsource/el-messiri/latin-600.css";
import "./common/theme.css";
import { render } from "preact";
import { CommentsPage } from "./comments/CommentsPage";
import { useRoute } from "./common/route";
import { DoubleTimeTable } from "./doubletime/DoubleTimeTable";
import { FirstPage } from "./lobby/FirstPage";
import { SharePage } from "./online/SharePage";
import { RulebookPage } from "./rulebook/RulebookPage";
import { SewerscumTable } from "./sewerscum/SewerscumTable";
import { TablePage } from "./table/TablePage";

const GAMES = { sewerscum: SewerscumTable, doubletime: DoubleTimeTable };

function App() {
  const { path, query } = useRoute();
  const [page, id, rule] = path;
  if (page === "table" && id) return <TablePage key={id} id={id} path={path} games={GAMES} />;
  if (page === "share" && id) return <SharePage key={id} id={id} />;
  if (page === "comments") return <CommentsPage query={new URLSearchParams(query)} />;
  if (page === "rules" && id) return <RulebookPage source={{ game: id, query }} number={rule} />;
  return <FirstPage query={new URLSearchParams(query)} />;
}

render(<App />, document.body);
