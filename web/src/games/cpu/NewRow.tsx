import type { EditorProps } from "../../forms/editors.tsx";
import { actionsOf, type Aids, unique } from "./parts/draft.ts";
import { OpenRow } from "./parts/OpenRow.tsx";

/** The one row that a known card lacks. */
export default function NewRow({ value: row, given, onChange }: EditorProps<string[], Aids>) {
  const actions = unique([...actionsOf(given.deck), ...row]);
  return <OpenRow row={row} length={given.row} actions={actions} onChange={onChange} />;
}
